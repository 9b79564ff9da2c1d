//! Writes the script that loads the module, for `tools/build-web`. Unlike the `wasm-bindgen` program, this is always
//! of the version in `Cargo.lock`.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, module, folder] = &Vec::from_iter(std::env::args())[..] else {
        return Err("usage: bind MODULE FOLDER".into());
    };
    let mut bindings = wasm_bindgen_cli_support::Bindgen::new();
    bindings.input_path(module).out_name("pasyans").web(true)?.typescript(true);
    Ok(bindings.remove_name_section(true).remove_producers_section(true).generate(folder)?)
}
