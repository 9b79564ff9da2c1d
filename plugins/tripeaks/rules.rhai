fn waste_builds(card, top) { abs(card.rank - top.rank) in [1, 12] }

// What a card earns at this place in a streak.
fn worth(streak) { if options.scoring == "microsoft" { 200 * streak - 100 } else { streak } }

fn points(table, move) {
    let is_classic = options.scoring == "classic";
    let streak = if move.is_click { 0 } else { table.counter("streak") + 1 };
    table.set_counter("streak", streak);
    if move.is_click { return if is_classic { -5 } else { 0 }; }
    if move.from.number > 3 { return worth(streak); }
    let cleared = 3;
    for number in 1..=3 { cleared -= table.pile("tableau", number).size; }
    let peaks = if is_classic { [15, 15, 30] } else { [500, 1000, 5000] };
    worth(streak) + peaks[cleared]
}

// What the next card will earn.
fn waste_caption(table, waste) {
    if table.counter("streak") > 0 { "+" + worth(table.counter("streak") + 1) }
}
