//! What the net is told of a position.

/// A topic, a group of piles and two small numbers. Changing what any means needs a new format of the stored file.
pub(super) type Fact = u16;

/// Is true of every position.
pub(super) const ALWAYS: Fact = Topic::Always as u16;

/// The largest number of a fact. As a distance it means never, and as a rank that the card is unseen.
pub(super) const MOST: u8 = 15;

/// A card's *distance* from a goal is how many others must go there first.
#[derive(Clone, Copy)]
pub(super) enum Topic {
    Always,
    UnseenOfRank,
    Room,
    Wanted,
    Passes,
    GoalHeight,
    GoalSupply,
    Stock,
    StockShare,
    Height,
    Top,
    Disorder,
    Lies,
    RankOnRank,
    Run,
    BuriedRun,
    NearOnNear,
    FarOnFar,
    Follows,
    Order,
    Depth,
    Blocked,
    Supply,
    Pairs,
    OneSuit,
    Straight,
    Shifts,
    Digs,
}

#[inline]
pub(super) fn fact(topic: Topic, group: usize, one: u8, other: u8) -> Fact {
    (topic as u16) << 11 | (group as u16 & 7) << 8 | u16::from(one.min(MOST) << 4 | other.min(MOST))
}
