//! Showing a pack of one or two suits in those that the player likes.

use pasyans_rules::{Card, Layout, Suit};

/// For each suit as it is dealt, the one that is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ShownSuits([Suit; 4]);

impl Default for ShownSuits {
    fn default() -> ShownSuits {
        ShownSuits(Suit::ALL)
    }
}

impl ShownSuits {
    /// The suits of a game that may be shown as others: one, or one of each colour.
    pub fn free_in(layout: &Layout) -> Vec<Suit> {
        if !layout.appearance().any_suits || !layout.design().is_standard() {
            return Vec::new();
        }
        let is_dealt = |suit: &Suit| layout.faces().iter().any(|card| card.suit() == Some(*suit));
        match Vec::from_iter(Suit::ALL.into_iter().filter(is_dealt))[..] {
            [lone] => vec![lone],
            [one, other] if one.color() != other.color() => vec![one, other],
            _ => Vec::new(),
        }
    }

    /// `liked` has signs, such as `♠ ♥`. A lone suit is shown as the first, and each of two as the first of its colour.
    pub fn new(layout: &Layout, liked: &str) -> ShownSuits {
        let mut shown = ShownSuits::default();
        let free = ShownSuits::free_in(layout);
        for &suit in &free {
            let mut liked = liked.split_whitespace().flat_map(str::parse::<Suit>);
            shown.0[suit as usize] = liked
                .find(|liked| free.len() == 1 || liked.color() == suit.color())
                .unwrap_or(suit);
        }
        shown
    }

    pub fn suit(self, suit: Suit) -> Suit {
        self.0[suit as usize]
    }

    /// Of a card of the standard pack.
    pub fn card(self, card: Card) -> Card {
        card.rank()
            .zip(card.suit())
            .map_or(card, |(rank, suit)| Card::new(rank, self.suit(suit)))
    }
}
