fn tableau_starts(card) { true }

// The first two rows end in a gap, and each King leaves another.
fn deal(table) {
    for place in table.piles("tableau") {
        if place.number in [9, 18] { continue; }
        table.deal_up(if table.hand.top.rank == KING { table.pile("kings") } else { place });
    }
}

fn follows(card, before) {
    card.rank == ACE && before.rank == QUEEN || card.suit == before.suit && card.rank == before.rank + 1
}

// The rows make one ring: the last place comes before the first.
fn allows(table, move) {
    let before = table.pile("tableau", (move.to.number + 52) % 54 + 1).top;
    let after = table.pile("tableau", move.to.number % 54 + 1).top;
    if follows(move.card, before) || after.rank != ACE && follows(after, move.card) { true } else { "follow" }
}

fn score(table) {
    let before = ();
    let in_order = 0;
    for place in table.piles("tableau") {
        let card = place.top;
        if card == () { continue; }
        if (before == () && card.rank == ACE) || (before != () && follows(card, before)) { in_order += 1; }
        before = card;
    }
    in_order
}

fn won(table) { score(table) == 48 }

// For the solver: as the score, but a gap between two cards in order is one that no other card can use.
fn progress(table) {
    let before = ();
    let worth = 4;
    let total = 0;
    for place in table.piles("tableau") {
        let card = place.top;
        if card == () { worth = 3; continue; }
        if before == () && card.rank == ACE || before != () && follows(card, before) { total += worth; }
        before = card;
        worth = 4;
    }
    total
}
