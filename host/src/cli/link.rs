//! `link`.

use std::io::Write;

use clap::Args;
use pasyans_app::link::{self, LOCAL_SITE};
use pasyans_app::store::SettingsFile;
use pasyans_rules::Record;
use pasyans_rules::host::printable;

use super::context::Context;
use super::failure::Failure;
use super::games::Subject;

#[derive(Args)]
pub(super) struct Link {
    #[command(flatten)]
    subject: Subject,
    /// The site's address [default: the one in the settings, or else http://localhost:8080/]
    #[arg(long, value_name = "URL")]
    base: Option<String>,
}

impl Link {
    pub fn run(self, Context { home, library, out }: &mut Context) -> Result<(), Failure> {
        let (plugin, game) = self.subject.game(library)?;
        let chosen =
            SettingsFile::peek(home).map(|settings| settings.site).filter(|site| !site.trim().is_empty());
        let site = printable(self.base.or(chosen).as_deref().unwrap_or(LOCAL_SITE));
        Ok(writeln!(out, "{}", link::write(&site, &plugin, &Record::of(&game))?)?)
    }
}
