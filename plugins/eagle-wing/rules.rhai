fn foundation_starts(card) { card.rank == base }
fn foundation_builds(card, top) { card.suit == top.suit && card.rank == wrap(top.rank + 1) }

fn tableau_starts(card) { true }
fn tableau_builds(card, top) { card.suit == top.suit && card.rank == wrap(top.rank - 1) }

fn deal(table) { hide_trunk(table); }
fn after_move(table, move) { hide_trunk(table); }

fn hide_trunk(table) {
    if options.trunk == "hidden" && table.pile("trunk").size > 1 { table.turn_down(table.pile("trunk")); }
}
