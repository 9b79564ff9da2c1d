//! Importing a backup, and what that does to the table.

use std::sync::Arc;

use pasyans_rules::{Plugin, Rules, Source};

use super::exchange::tell_installed;
use super::fetching::WantedDeal;
use super::leaving::{Parting, change_deal};
use super::opening::Opening;
use super::resuming::resume_now;
use super::shared::Shared;
use super::table::CardTable;
use crate::jobs::loading::Request;
use crate::platform::{DealName, Services, Stage};
use crate::say;
use crate::session::{Resumed, Session};
use crate::store::{Backup, Belongings, Save, Trial};

pub(crate) fn restore(
    source: &Source,
    opening: &mut Opening,
    table: &mut CardTable,
    shared: &mut Shared,
) {
    let options_before = table.next_options(shared);
    let mut gained = None;
    opening.interrupt(table, shared, |table, shared| {
        table.save(shared);
        gained = import(source, shared);
        let name = table.own().name();
        if gained.as_ref().is_some_and(|gained| gained.contains(&name))
            && let Some(arrival) = resume_now(&name, &table.own().clone(), shared)
        {
            change_deal(arrival, Parting::Superseded, table, shared);
        }
    });
    let Some(gained) = gained else { return };
    table.ledger.read(&table.session, shared);
    // A game that had no deal under way opens on the one that came last.
    for name in gained.iter().rev() {
        let left = shared.settings.deal_of(&name.game);
        if left.is_none_or(|left| shared.keeper.deals().stage_of(&left) != Some(Stage::UnderWay)) {
            shared.settings.point_at(name);
        }
    }
    if table.own().save().stage() == Stage::Idle {
        let options = table.next_options(shared);
        let aim = match shared
            .settings
            .deal_of(table.session.plugin.id())
            .filter(|name| gained.contains(name))
        {
            Some(name) => WantedDeal::Stored(name),
            None if options != options_before => WantedDeal::Asked(Request::Deal {
                options,
                number: None,
            }),
            None => return,
        };
        opening.start(aim, Parting::Waits, table, shared);
    }
}

/// Returns the deals that are new here, or have gained moves.
fn import(source: &Source, shared: &mut Shared) -> Option<Vec<DealName>> {
    let mut settings = shared.settings.clone();
    let Shared {
        services,
        guests,
        keeper,
        ..
    } = shared;
    let here = Belongings {
        services,
        guests,
        keeper,
        settings: &mut settings,
    };
    let restored = Backup::restore(source, here, trying_out(services));
    let restored = shared.unless_bad(restored)?;
    shared.change_settings(settings);
    shared.messages.bad_input = None;
    let deals = restored.finished;
    let saves = restored.under_way.len();
    let games = restored.games.len();
    for game in restored
        .games
        .into_iter()
        .filter(|game| game.replaced.is_some())
    {
        tell_installed(game, shared);
    }
    shared.warn(restored.troubles);
    shared.report(say!(
        shared.words,
        "restored",
        deals = deals,
        saves = saves,
        games = games
    ));
    if restored.busy > 0 {
        shared.insist(say!(
            shared.words,
            "restored-but-busy",
            count = restored.busy
        ));
    }
    if !shared.keeper.deals().unwritten.is_empty() {
        shared.insist(shared.words.get("restored-but-unsaved"));
    }
    Some(restored.under_way)
}

/// A backup may have many deals of a game, so rules are compiled once.
fn trying_out(services: &Services) -> impl FnMut(&str, &Save) -> Trial {
    let mut compiled: Vec<(Arc<Plugin>, Arc<Rules>)> = Vec::new();
    move |game, save| {
        let Ok(plugin) = services.plugins.plugin(game) else {
            return Trial::Untold;
        };
        let options = save.record.nearest_options_in(&plugin);
        let is_it = |(known, rules): &&(Arc<Plugin>, Arc<Rules>)| {
            known.id() == plugin.id()
                && *rules.options() == options
                && known.folders() == plugin.folders()
        };
        let rules = match compiled.iter().find(is_it) {
            Some((_, rules)) => Arc::clone(rules),
            None => {
                let Ok(rules) = plugin.rules(&options) else {
                    return Trial::Untold;
                };
                compiled.push((Arc::clone(&plugin), Arc::clone(&rules)));
                rules
            }
        };
        match Session::resume_under(
            plugin,
            rules,
            game.to_owned(),
            save.clone(),
            &*services.system,
        ) {
            Ok(Resumed::Whole(_) | Resumed::UnderNewRules(_)) => Trial::PlaysThrough,
            Ok(Resumed::Damaged) => Trial::Damaged,
            _ => Trial::Untold,
        }
    }
}
