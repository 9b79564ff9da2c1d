//! `add-art`.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use pasyans_app::bad_input::{BadInput, Flaw, Given};
use pasyans_pictures::{Part, Refusal};
use pasyans_rules::Fault;
use pasyans_rules::host::printable;

use super::context::Context;
use super::failure::Failure;

#[derive(Args)]
pub(super) struct AddArt {
    /// What the pictures are for: faces, back or felt
    #[arg(value_parser = part)]
    part: Part,
    /// A picture, a folder or zip of pictures, a KPat deck or a PySolFC card set
    path: PathBuf,
}

fn part(word: &str) -> Result<Part, &'static str> {
    Part::read(word).ok_or("write faces, back or felt")
}

impl AddArt {
    pub fn run(self, Context { home, out, .. }: &mut Context) -> Result<(), Failure> {
        let fault = |Refusal { file, flaw }| {
            Fault::from(BadInput::new(
                Given::Pictures(printable(&file)),
                Flaw::Pictures(flaw),
            ))
        };
        for name in home.add_art(self.part, &self.path).map_err(fault)? {
            writeln!(
                out,
                "Added the {} “{}”, to choose in the settings.",
                name.part.word(),
                name.title()
            )?;
        }
        Ok(())
    }
}
