//! A game's rules as a search reads them: one table for each kind of pile.

use std::sync::Arc;

use super::bits::{FLOOR, Faces, faces_of};
use super::order::Order;
use super::shortcuts::{Care, Shortcuts};
use super::symmetry::Symmetry;
use crate::manifest::{Draw, Lift};
use crate::script::Question;
use crate::{Card, Group, PileId, Position, Rank, Rules};

/// What a pile is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Goal,
    Stock,
    /// A stock turns cards onto it, and no move does.
    Waste,
    /// It takes no cards.
    Reserve,
    /// It takes one card.
    Cell,
    Column,
}

/// Piles of one group that no card hook tells apart.
#[derive(Clone, Debug)]
pub(super) struct Kind {
    pub piles: Vec<u8>,
    pub role: Role,
    /// The faces that may go on each face, and on the floor.
    pub fits: [Faces; 64],
    /// The faces that move in one lift with each face beneath them.
    pub joins: [Faces; 64],
    /// Whether anything may go on it.
    pub accepts: bool,
    /// Whether anything may leave it.
    pub gives: bool,
    pub has_supermove: bool,
    /// The targets that may take one card from it, and those that may take more.
    pub sends_to: [u64; 2],
    pub capacity: u8,
    pub group_index: usize,
    pub group: Group,
}

/// What a model takes from the position that it is made for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Setting {
    pub base: Option<Rank>,
    /// The cards at the bottom of goal piles that could not have started them.
    pub given: Faces,
    /// Whether every other card on a goal pile shows and fits there.
    pub goals_are_built: bool,
    /// Whether the cards of stocks are face down, and those of goals have the base rank at the bottom.
    pub is_regular: bool,
}

impl Setting {
    pub fn of(rules: &Rules, position: &Position) -> Setting {
        let base = rules.base(position);
        let mut setting = Setting { base, given: 0, goals_are_built: true, is_regular: true };
        for pile in rules.layout.pile_ids() {
            let (group, cards) = (rules.layout.group_of(pile), position.pile(pile));
            setting.is_regular &= !group.is_stock || cards.iter().all(|card| !card.face_up);
            let Some(bottom) = cards.first().filter(|_| group.goal) else { continue };
            if !rules.tables.fits(pile, base, None).contains(bottom.card) {
                setting.given |= 1 << bottom.card.index();
            }
            setting.is_regular &= base.is_none() || bottom.card.rank() == base;
            setting.goals_are_built &= cards.iter().all(|card| card.face_up)
                && cards
                    .array_windows()
                    .all(|[under, over]| rules.tables.fits(pile, base, Some(under.card)).contains(over.card));
        }
        setting
    }
}

/// The rules, tabled for one [`Setting`].
#[derive(Debug)]
pub(super) struct Tabled {
    pub rules: Arc<Rules>,
    pub setting: Setting,
    pub kinds: Vec<Kind>,
    kind_of: [u8; 256],
    pub pile_count: usize,
    /// The faces of the pack, and how many there are of each.
    pub faces: Faces,
    pub copies: [u8; 64],
    /// The goal piles.
    pub goals: Vec<u8>,
    /// The faces that pair with each face, and in the floor's row those that leave alone.
    pub pairs: [Faces; 64],
    /// The piles that take cards. A set of them is a word with a bit for each, such as that of the goals.
    pub targets: Vec<u8>,
    pub goal_targets: u64,

    /// Whether these tables and the manifest decide all play from here on.
    pub tables_tell_all: bool,
    /// Whether a search may list and make moves by itself. If not, it asks the engine.
    pub is_native: bool,
}

/// All that a search knows of a game.
#[derive(Debug)]
pub(super) struct Model {
    pub game: Tabled,
    pub order: Order,
    pub shortcuts: Shortcuts,
    pub symmetry: Symmetry,
}

impl Model {
    pub fn new(rules: &Arc<Rules>, setting: Setting, care: Care) -> Model {
        let game = Tabled::new(rules, setting);
        let order = Order::new(&game);
        let shortcuts = Shortcuts::new(&game, &order, care);
        Model { symmetry: Symmetry::new(&game, care), game, order, shortcuts }
    }
}

impl Tabled {
    fn new(rules: &Arc<Rules>, setting: Setting) -> Tabled {
        let layout = rules.layout();
        let mut game = Tabled {
            rules: Arc::clone(rules),
            setting,
            kinds: Vec::new(),
            kind_of: [0; 256],
            pile_count: layout.piles.len(),
            faces: faces_of(layout.pack.iter().copied().collect()),
            copies: [0; 64],
            goals: Vec::new(),
            pairs: [0; 64],
            targets: Vec::new(),
            goal_targets: 0,
            tables_tell_all: false,
            is_native: false,
        };
        layout.pack.iter().for_each(|card| game.copies[card.index()] += 1);
        for pile in layout.pile_ids() {
            let is_like = |kind: &Kind| {
                kind.group_index == layout.pile(pile).group
                    && rules.tables.alike(PileId::new(kind.piles[0]), pile)
            };
            let kind = game.kinds.iter().position(is_like).unwrap_or_else(|| {
                game.kinds.push(Kind::new(rules, pile, setting.base));
                game.kinds.len() - 1
            });
            game.kinds[kind].piles.push(pile.index() as u8);
            game.kind_of[pile.index()] = kind as u8;
            if layout.group_of(pile).goal {
                game.goals.push(pile.index() as u8);
            }
        }
        if let Some(discard) = rules.discard {
            let ask = |question, other| faces_of(rules.tables.ask(question, discard, setting.base, other));
            Card::all().for_each(|card| game.pairs[card.index()] = ask(Question::Pairs, Some(card)));
            game.pairs[usize::from(FLOOR)] = ask(Question::Singles, None);
        }
        game.tables_tell_all = !rules.has_table_hooks() && setting.is_regular && game.keeps_its_base();
        let accepts = |&pile: &u8| game.kind(pile).accepts;
        game.targets = (0..game.pile_count as u8).filter(accepts).collect();
        for source in 0..game.kinds.len() {
            let among = |test: &dyn Fn(&Kind) -> bool| {
                game.targets
                    .iter()
                    .take(64)
                    .zip(0..)
                    .fold(0, |all, (&pile, place)| all | u64::from(test(game.kind(pile))) << place)
            };
            let group = game.kinds[source].group_index;
            let one = among(&|target| {
                target.group.takes_from[group] && target.group.takes.is_none_or(|takes| takes == 1)
            });
            let more = among(&|target| {
                target.group.takes_from[group] && target.group.takes != Some(1) && target.capacity > 1
            });
            game.kinds[source].sends_to = [one, more];
        }
        let is_goal = |(place, &pile): (usize, &u8)| u64::from(game.kind(pile).role == Role::Goal) << place;
        game.goal_targets = game.targets.iter().take(64).enumerate().map(is_goal).sum();
        game.is_native = game.tables_tell_all
            && rules.discard.is_none()
            && game.targets.len() <= 64
            && game.kinds.iter().all(Kind::is_understood);
        game
    }

    #[inline]
    pub fn kind(&self, pile: u8) -> &Kind {
        &self.kinds[self.kind_index(pile)]
    }

    #[inline]
    pub fn kind_index(&self, pile: u8) -> usize {
        self.kind_of[usize::from(pile)].into()
    }

    pub fn in_role(&self, role: Role) -> impl Iterator<Item = &Kind> + Clone {
        self.kinds.iter().filter(move |kind| kind.role == role)
    }

    /// Whether a click deals cards onto piles of this kind.
    pub fn is_dealt_to(&self, kind: &Kind) -> bool {
        self.kinds.iter().any(|stock| match stock.group.draw {
            Draw::Nothing => false,
            Draw::ToWaste { waste, .. } => kind.piles.contains(&(waste.index() as u8)),
            Draw::Row { group, .. } => group == kind.group_index,
        })
    }

    /// Whether piles of this kind refill gaps.
    pub fn refills_others(&self, kind: &Kind) -> bool {
        let mut sources = self.kinds.iter().flat_map(|other| &other.group.refill);
        sources.any(|source| kind.piles.contains(&(source.index() as u8)))
    }

    /// Whether the tables of this setting hold for the rest of the game.
    fn keeps_its_base(&self) -> bool {
        let Some(base) = self.setting.base else { return !self.rules.tables.reads_base };
        let of_base = faces_of(Card::all().filter(|card| card.rank() == Some(base)).collect());
        self.in_role(Role::Goal).all(|goal| {
            !goal.gives
                && self.rules.discard.is_none()
                && goal.fits[usize::from(FLOOR)] & !of_base == 0
                && goal.group.draw == Draw::Nothing
                && !self.is_dealt_to(goal)
                && !self.refills_others(goal)
        })
    }
}

impl Kind {
    fn new(rules: &Rules, pile: PileId, base: Option<Rank>) -> Kind {
        let group = rules.layout.group_of(pile);
        let (mut fits, mut joins) = ([0; 64], [0; 64]);
        fits[usize::from(FLOOR)] = faces_of(rules.tables.fits(pile, base, None));
        let has_supermove = !group.supermove.is_empty();
        for card in Card::all() {
            if group.capacity > 1 {
                fits[card.index()] = faces_of(rules.tables.fits(pile, base, Some(card)));
            }
            joins[card.index()] = match group.lift {
                Lift::Run => faces_of(rules.runs_on(pile, base, card)),
                _ if has_supermove => 0,
                Lift::TopOrAll => faces_of(rules.runs_on(pile, base, card)),
                Lift::Any => Faces::MAX,
                Lift::None | Lift::Top => 0,
            };
        }
        let accepts = fits.iter().any(|&faces| faces != 0);
        let role = match accepts {
            _ if group.goal => Role::Goal,
            _ if group.is_stock => Role::Stock,
            false if rules.layout.cards_drawn_to(pile).is_some() => Role::Waste,
            false => Role::Reserve,
            true if group.capacity == 1 => Role::Cell,
            true => Role::Column,
        };
        Kind {
            piles: Vec::new(),
            role,
            fits,
            joins,
            accepts,
            gives: has_supermove || group.lift != Lift::None,
            has_supermove,
            sends_to: [0; 2],
            capacity: group.capacity.min(255) as u8,
            group_index: rules.layout.pile(pile).group,
            group: group.clone(),
        }
    }

    /// Whether its cards lie out, as those of a goal, a stock or a waste do not.
    #[inline]
    pub fn is_on_table(&self) -> bool {
        matches!(self.role, Role::Column | Role::Cell | Role::Reserve)
    }

    /// Whether the native moves cover all that the manifest says of these piles. Every field is named, so
    /// that a new mechanic does not compile until it is either played natively or refused here.
    fn is_understood(&self) -> bool {
        let Group {
            name: _,
            label: _,
            fan: _,
            empty_art: _,
            back_art: _,
            per_row: _,
            interchangeable: _,
            piles: _,
            goal: _,
            must_clear: _,
            capacity: _,
            lift: Lift::None | Lift::Top | Lift::Run | Lift::TopOrAll | Lift::Any,
            supermove: _,
            takes: _,
            takes_suit: _,
            takes_from: _,
            refill: _,
            draw: Draw::Nothing | Draw::ToWaste { .. } | Draw::Row { .. },
            is_stock: _,
            turns_up_at,
            covers,
            scripted_redeals,
        } = self.group;
        !(turns_up_at < usize::MAX && self.accepts || covers || scripted_redeals.is_some())
    }
}
