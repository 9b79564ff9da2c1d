fn foundation_starts(card) { card.suit == DIAMONDS }
fn foundation_builds(card, top) { card.suit == DIAMONDS && card.rank == wrap(top.rank + 1) }

fn tableau_starts(card) { card.suit != DIAMONDS }
fn tableau_builds(card, top) { card.suit != DIAMONDS && top.suit != DIAMONDS && card.rank == top.rank - 1 }

fn is_whole_suit(column) {
    for (card, place) in column.cards {
        if !card.face_up || card.suit != column.top.suit || card.rank != KING - place { return false; }
    }
    column.size == 13
}

fn won(table) {
    table.pile("foundation").size == 13 && table.piles("tableau").all(|column| column.is_empty || is_whole_suit(column))
}

// Cards count once they are home or follow their own suit, and against it while they are hidden.
fn progress(table) {
    let nearness = 2 * table.pile("foundation").size;
    for column in table.piles("tableau") {
        if column.is_empty { nearness += 2; }
        let under = ();
        for card in column.cards {
            if !card.face_up { nearness -= 2; continue; }
            if under != () && card.rank == under.rank - 1 { nearness += if card.suit == under.suit { 2 } else { 1 }; }
            under = card;
        }
    }
    nearness
}
