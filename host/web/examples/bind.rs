//! Writes the script that loads the module, and the fonts that it fetches, for `tools/build-web`. Unlike the `wasm-bindgen` program, this is always
//! of the version in `Cargo.lock`.

#![expect(clippy::disallowed_methods, reason = "it is a tool, and no part of the page")]

use std::error::Error;
use std::fs;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, module, folder] = &Vec::from_iter(std::env::args())[..] else {
        return Err("usage: bind MODULE FOLDER".into());
    };
    let mut bindings = wasm_bindgen_cli_support::Bindgen::new();
    bindings.input_path(module).out_name("pasyans").web(true)?.typescript(true);
    bindings.remove_name_section(true).remove_producers_section(true).generate(folder)?;
    fs::write(format!("{folder}/bold.ttf"), dejavu::sans::bold())?;
    Ok(fs::write(format!("{folder}/mono.ttf"), dejavu::sans_mono::regular())?)
}
