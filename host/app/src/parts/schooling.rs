//! The coach learns the player's own game while it is on the table, and keeps what it has learned.

use std::sync::Arc;

use base64::prelude::*;
use pasyans_rules::Rules;
use pasyans_rules::host::learn::{Exam, Notebook, Practice, Subject};

use super::shared::Shared;
use crate::bytes::Bytes;
use crate::jobs::Task;
use crate::jobs::studying::{Studied, Study};
use crate::platform::{Key, Trouble};
use crate::say;
use crate::session::Session;
use crate::words::Words;

/// Rules must stand so long before they are worth learning, as an author changes them often.
const QUIET_SECONDS: f64 = 10.0;
const MOST_BYTES: usize = 8 << 20;

#[derive(Default)]
pub struct Schooling {
    made_for: Option<Arc<Rules>>,
    /// Of an own game that `pasyans train` has not learned: its id, and what stays the same over an edit of its comments or its looks.
    subject: Option<(String, Subject)>,
    /// What is stored of the game, under any options.
    notebook: Notebook,
    begins_at: Option<f64>,
    task: Task<Study>,
    so_far: Studied,
}

impl Schooling {
    pub(crate) fn begins_at(&self) -> Option<f64> {
        self.begins_at
    }

    /// For the workshop, once it has begun.
    pub fn told(&self, words: &Words) -> Option<String> {
        let percent = |share: f64| (100.0 * share) as u64;
        Some(match self.so_far {
            Studied::Nothing | Studied::Needless => {
                let (_, subject) = self
                    .subject
                    .as_ref()
                    .filter(|(_, subject)| self.notebook.has(subject))?;
                words.get(if matches!(self.notebook.find(subject), Ok(Some(_))) {
                    "shop-learned"
                } else {
                    "shop-no-gain"
                })
            }
            Studied::Practising {
                share_done,
                recent_wins,
                ..
            } => say!(
                words,
                "shop-practising",
                done = percent(share_done),
                won = percent(recent_wins)
            ),
            Studied::Examined {
                deals: ..Exam::DEALS,
                ..
            } => words.get("shop-examining"),
            Studied::Examined { before, after, .. } if after <= before => words.get("shop-no-gain"),
            Studied::Examined {
                before:
                    Exam {
                        score: Some(before),
                        ..
                    },
                after: Exam {
                    score: Some(after), ..
                },
                ..
            } => {
                say!(
                    words,
                    "shop-scores-more",
                    before = before / Exam::DEALS as i64,
                    after = after / Exam::DEALS as i64
                )
            }
            Studied::Examined {
                before,
                after,
                deals,
                ..
            } => say!(
                words,
                "shop-wins-more",
                before = before.wins,
                after = after.wins,
                deals = deals
            ),
        })
    }

    pub(crate) fn follow(&mut self, session: &Session, shared: &mut Shared) {
        let rules = session.game().rules();
        if !self
            .made_for
            .as_ref()
            .is_some_and(|known| Arc::ptr_eq(known, rules))
        {
            self.begin(session, shared);
        }
        // A fault of the game is shown where the player meets it, and here only ends the learning.
        match self.task.take() {
            Some(Ok(so_far)) => {
                self.so_far = so_far;
                self.go_on(session, shared);
            }
            Some(Err(_)) => self.so_far = Studied::Nothing,
            None if self.begins_at.take_if(|time| *time <= shared.now).is_some() => {
                self.go_on(session, shared)
            }
            None => {}
        }
    }

    fn begin(&mut self, session: &Session, shared: &mut Shared) {
        let (plugin, rules) = (&session.plugin, session.game().rules());
        let is_own = shared
            .services
            .plugins
            .entry(plugin.id())
            .is_some_and(|game| game.folder.is_some());
        let is_trained = |subject: &Subject| {
            Notebook::in_folder(plugin.folder())
                .is_ok_and(|own| own.is_some_and(|own| matches!(own.find(subject), Ok(Some(_)))))
        };
        let now = is_own
            .then(|| plugin.subject(rules))
            .filter(|subject| !is_trained(subject))
            .map(|subject| (plugin.id().to_owned(), subject));
        self.made_for = Some(Arc::clone(rules));
        if now == self.subject {
            return;
        }
        *self = Schooling {
            made_for: self.made_for.take(),
            subject: now.clone(),
            ..Schooling::default()
        };
        shared.notebook = None;
        let Some((_, subject)) = now else { return };
        match read(plugin.id(), shared) {
            Ok(notebook) => self.notebook = notebook,
            Err(trouble) => shared.warn([trouble]),
        }
        match self.notebook.has(&subject) {
            true => shared.notebook = Some(Bytes(self.notebook.to_bytes())),
            false => self.begins_at = Some(shared.now + QUIET_SECONDS),
        }
    }

    fn go_on(&mut self, session: &Session, shared: &mut Shared) {
        let (plugin, rules) = (&session.plugin, session.game().rules());
        let Some((_, subject)) = &self.subject else {
            return;
        };
        match &self.so_far {
            Studied::Needless => {}
            Studied::Examined {
                learned,
                deals: Exam::DEALS..,
                before,
                after,
            } => {
                self.notebook
                    .write(vec![(subject.clone(), after > before)], (**learned).clone());
                let bytes = self.notebook.to_bytes();
                let written = shared.services.storage.write(
                    &Key::Learned(plugin.id().to_owned()),
                    &BASE64_STANDARD.encode(&bytes),
                );
                shared.warn(written.err());
                shared.notebook = Some(Bytes(bytes));
            }
            so_far => {
                let work = Study {
                    plugin: Arc::clone(plugin),
                    options: rules.options().clone(),
                    practice: Practice::USUAL,
                    so_far: so_far.clone(),
                };
                self.task = Task::start(&*shared.runner, work);
            }
        }
    }
}

fn read(id: &str, shared: &Shared) -> Result<Notebook, Trouble> {
    let (storage, key) = (&shared.services.storage, Key::Learned(id.to_owned()));
    let Some(text) = storage.read(&key, MOST_BYTES)? else {
        return Ok(Notebook::default());
    };
    match BASE64_STANDARD
        .decode(text.trim_ascii())
        .ok()
        .and_then(|bytes| Notebook::read(id, &bytes).ok())
    {
        Some(notebook) => Ok(notebook),
        None => Err(Trouble::Damaged {
            now_at: storage.set_aside(&key)?,
        }),
    }
}
