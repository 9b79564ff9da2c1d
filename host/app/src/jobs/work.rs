//! What every kind of job has in common.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use pasyans_rules::Fault;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::platform::Services;

/// Set when nobody waits for the reply any more.
pub type Cancel = Arc<AtomicBool>;

pub trait Work: Serialize + DeserializeOwned {
    type Done: Serialize + DeserializeOwned;

    fn run(self, services: &Services, cancel: &Cancel) -> Result<Self::Done, Fault>;
}
