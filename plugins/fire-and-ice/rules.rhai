fn tableau_starts(card) { true }
fn tableau_builds(card, top) { card.rank == top.rank - 1 }

fn color_of(column) { if column.number <= 5 { RED } else { BLACK } }

fn won(table) {
    for column in table.piles("tableau") {
        for card in column.cards { if card.color != color_of(column) { return false; } }
    }
    true
}

fn tableau_caption(table, column) { if color_of(column) == RED { "fire" } else { "ice" } }

// A card on the wrong side must move, and so must every card on it.
fn progress(table) {
    let nearness = 0;
    for column in table.piles("tableau") {
        if column.is_empty { nearness += 1; }
        let own = color_of(column);
        let must_move = false;
        let under = 0;
        for card in column.cards {
            if card.color != own { must_move = true; nearness -= 1; }
            if must_move { nearness -= if card.rank == under - 1 { 1 } else { 6 }; }
            under = card.rank;
        }
    }
    nearness
}
