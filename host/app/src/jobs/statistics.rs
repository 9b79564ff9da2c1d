//! Reading the statistics, which may be of hundreds of thousands of deals.

use std::sync::Arc;

use pasyans_rules::host::methods::*;
use pasyans_rules::{Fault, Options, Plugin};
use serde::{Deserialize, Serialize};

use super::{Cancel, Place, Work};
use crate::platform::{Services, Trouble};
use crate::store::{Attempt, Summary, statistics};

/// Finds any damage before a deal is added.
#[derive(Serialize, Deserialize)]
pub struct CheckStatistics;

impl Work for CheckStatistics {
    type Done = Option<Trouble>;

    fn place(&self) -> Place {
        Place::Home
    }

    fn run(self, services: &Services, _: &Cancel) -> Result<Option<Trouble>, Fault> {
        Ok(statistics::load(&*services.storage).1)
    }
}

/// Gives one game's history under each choice of options, that in play first.
#[derive(Serialize, Deserialize)]
pub struct ReadStatistics {
    #[serde(with = "crate::wire")]
    pub plugin: Arc<Plugin>,
    pub in_play: Options,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct History {
    pub options: Options,
    pub attempts: Vec<Attempt>,
    pub summary: Summary,
}

impl Work for ReadStatistics {
    type Done = (Vec<History>, Option<Trouble>);

    fn place(&self) -> Place {
        Place::Home
    }

    fn run(self, services: &Services, _: &Cancel) -> Result<Self::Done, Fault> {
        let (attempts, trouble) = statistics::load(&*services.storage);
        let mut groups = vec![(self.in_play, Vec::new())];
        for attempt in attempts.into_iter().filter(|attempt| attempt.game == self.plugin.id()) {
            // An option that the game has gained since was at its default then.
            let options = self.plugin.nearest_options(&attempt.options);
            match groups.iter_mut().find(|(known, _)| *known == options) {
                Some((_, attempts)) => attempts.push(attempt),
                None => groups.push((options, vec![attempt])),
            }
        }
        let history =
            |(options, attempts): (_, Vec<_>)| History { summary: Summary::of(&attempts), options, attempts };
        Ok((groups.into_iter().map(history).collect(), trouble))
    }
}
