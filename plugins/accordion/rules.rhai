fn tableau_builds(card, top) { card.suit == top.suit || card.rank == top.rank }

fn allows(table, move) { if move.from.number - move.to.number in [1, 3] { true } else { "distance" } }

// The rest of the pile follows its top card, and the line closes up.
fn after_move(table, move) {
    table.move_card(move.to, move.from);
    table.move_cards(move.from, move.to, move.from.size);
    table.close_up("tableau");
}

fn won(table) { table.pile("tableau1").size == 52 }

// For the solver: the cards of the last pile's rank can sweep up the rest, if they stay on top and near the end.
fn progress(table) {
    let ranks = [];
    for place in table.piles("tableau") {
        if place.is_empty { break; }
        ranks.push(place.top.rank);
    }
    let nearness = 0;
    for (rank, place) in ranks { if rank == ranks[-1] { nearness += 60 + place; } }
    nearness
}
