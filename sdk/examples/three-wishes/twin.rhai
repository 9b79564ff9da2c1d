// The same game as src/lib.rs. To play this one, name it rules.rhai and remove rules.wasm.

fn foundation_starts(card) { card.rank == ACE && card.suit == [CLUBS, DIAMONDS, HEARTS, SPADES][pile.number - 1] }
fn foundation_builds(card, top) { card.suit == top.suit && card.rank == top.rank + 1 }
fn fan_builds(card, top) { card.suit == top.suit && card.rank == top.rank - 1 }

// Fans of three, but a card that can go home goes there, and a King sinks.
fn deal(table) {
    let dealt = 0;
    while !table.hand.is_empty {
        let card = table.hand.top;
        let home = home_of(table, card);
        if home != () {
            table.deal_up(home);
            continue;
        }
        let fan = table.pile("fan", dealt / 3 + 1);
        table.deal_up(fan);
        if card.rank == KING && options.mercy { table.move_card(fan, fan.size - 1, fan, 0); }
        dealt += 1;
    }
}

fn home_of(table, card) {
    for foundation in table.piles("foundation") {
        if foundation.takes(card) { return foundation; }
    }
}

fn stock_click(table, stock) {
    for fan in table.piles("fan") {
        table.turn_over(fan);
        table.move_cards(fan, table.hand, fan.size);
    }
    table.shuffle(table.hand);
    deal(table);
}

fn fan_click(table, fan) {
    table.move_card(fan, 0, fan, fan.size - 1);
    table.set_counter("wishes_used", table.counter("wishes_used") + 1);
    print(`${fan}: ${wishes_left(table)} wishes left`);
}

fn allows(table, move) {
    if !move.is_click || move.from.group != "fan" { return true; }
    if move.from.size < 2 { return "nothing_under"; }
    if wishes_left(table) == 0 { return "no_wishes"; }
    true
}

fn after_move(table, move) { table.close_up("fan"); }

fn won(table) { table.piles("fan").all(|fan| fan.cards.all(|card| card.rank == KING)) }

fn points(table, move) {
    if move.from.group == "stock" { return -25; }
    if move.to.group == "foundation" { 10 } else { 0 }
}

fn score(table) { table.counter("score") + 15 * wishes_left(table) }

fn wishes_left(table) { options.wishes - table.counter("wishes_used") }
