fn tableau_builds(card, top) { true }

fn allows(table, move) {
    if move.from.number != move.to.number + 1 { return "distance"; }
    let next = if move.from.number < 36 { table.pile("tableau", move.from.number + 1).top };
    if next.suit == move.to.top.suit || next.rank == move.to.top.rank { true } else { "unlike" }
}

fn won(table) { table.pile("tableau1").size + table.pile("tableau2").size == 36 }

// No rank sweeps up the others here.
fn progress(table) { 0 }
