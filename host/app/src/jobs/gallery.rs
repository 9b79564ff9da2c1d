//! An errand to the gallery.

use pasyans_rules::Fault;
use serde::{Deserialize, Serialize};

use super::{Cancel, Locality, Work};
use crate::platform::{Brought, Errand, Services};

#[derive(Serialize, Deserialize)]
pub struct RunErrand(pub Errand);

impl Work for RunErrand {
    type Done = Brought;

    fn locality(&self) -> Locality {
        Locality::Home
    }

    fn run(self, services: &Services, _: &Cancel) -> Result<Brought, Fault> {
        Ok(services.gallery.run(self.0))
    }
}
