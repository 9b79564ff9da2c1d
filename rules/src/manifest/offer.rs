//! Which of its inherited options a variant offers: those that work in it, and make a difference.

use super::inherit::Overruled;
use super::merge::Merged;
use super::{GameOption, Layout, Manifest, OptionValue, Options, apply_options, read_options};
use crate::Fault;

/// A game's options.
#[derive(Debug)]
pub(crate) struct Offer {
    pub offered: Vec<GameOption>,
    /// No player is asked about these. Inherited scripts may still read them, and older records name them.
    pub withheld: Vec<GameOption>,
}

impl Offer {
    /// An inherited option that the variant cannot take at all loses its `sets` in `manifest`.
    /// `is_read` says whether a hook may read the option of this name.
    pub fn new(
        manifest: &mut Manifest,
        merged: &Merged,
        is_read: impl Fn(&str, &Layout) -> bool,
    ) -> Result<Offer, Fault> {
        let document = &merged.document;
        let options = read_options(manifest, document)?;
        let defaults = defaults(&options);
        let lay_out = |manifest: &Manifest, chosen: &Options| {
            let mut document = document.clone();
            apply_options(&mut document, manifest, chosen)?;
            Layout::new(&document.read()?, &document)
        };
        let is_inherited = |name: &str| {
            let keys = document.get(&["options", name]).and_then(|option| option.get_ref().as_table());
            keys.is_some_and(|keys| keys.values().all(|value| document.is_inherited(value)))
        };

        let mut unfit = Vec::new();
        let mut layout = lay_out(manifest, &defaults);
        if let Err(fault) = layout {
            // Take every inherited option off its key, and then put back those that do no harm.
            let inherited = manifest.options.iter_mut().filter(|(name, _)| is_inherited(name));
            let parted: Vec<_> =
                inherited.filter_map(|(name, keys)| Some((name.clone(), keys.sets.take()?))).collect();
            layout = Ok(lay_out(manifest, &defaults).map_err(|_| fault)?);
            for (name, sets) in parted {
                manifest.options[&name].sets = Some(sets);
                match lay_out(manifest, &defaults) {
                    Ok(fuller) => layout = Ok(fuller),
                    Err(_) => {
                        manifest.options[&name].sets = None;
                        unfit.push(name);
                    }
                }
            }
        }
        let layout = layout?;

        let mut offer = Offer { offered: Vec::new(), withheld: Vec::new() };
        for mut option in options {
            let name = option.name.clone();
            let overruled = merged.overruled.get(&name);
            let is_offered = if overruled == Some(&Overruled::ByKey) || unfit.contains(&name) {
                option.keep_values(|_| false);
                false
            } else if overruled.is_some() {
                false
            } else if is_inherited(&name) && option.values.len() > 1 {
                let mut matters = false;
                if manifest.options[&name].sets.is_some() {
                    option.keep_values(|value| {
                        let mut chosen = defaults.clone();
                        chosen.insert(name.clone(), value.clone());
                        lay_out(manifest, &chosen).map(|other| matters |= other != layout).is_ok()
                    });
                }
                option.values.len() > 1 && (matters || is_read(&name, &layout))
            } else {
                true
            };
            if is_offered { offer.offered.push(option) } else { offer.withheld.push(option) }
        }
        Ok(offer)
    }

    pub fn all(&self) -> impl Iterator<Item = &GameOption> {
        self.offered.iter().chain(&self.withheld)
    }

    /// A value for every option, withheld or not: the chosen one, or else its default.
    pub fn completed(&self, chosen: &Options) -> Options {
        let mut all = defaults(self.all());
        all.extend(chosen.clone());
        all
    }
}

pub(crate) fn defaults<'a>(options: impl IntoIterator<Item = &'a GameOption>) -> Options {
    options.into_iter().map(|option| (option.name.clone(), option.values[0].clone())).collect()
}

impl GameOption {
    /// The default always stays.
    fn keep_values(&mut self, mut is_kept: impl FnMut(&OptionValue) -> bool) {
        for place in (1..self.values.len()).rev() {
            if !is_kept(&self.values[place]) {
                self.values.remove(place);
                if !self.labels.is_empty() {
                    self.labels.remove(place);
                }
            }
        }
    }
}
