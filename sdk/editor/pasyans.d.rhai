/// What Pasyans adds to Rhai, for editors. docs/reference.md tells more.
module static;

/// The rank 1.
const ACE: int;
/// The rank 11.
const JACK: int;
/// The rank 12.
const QUEEN: int;
/// The rank 13.
const KING: int;
/// A suit.
const CLUBS: String;
/// A suit.
const DIAMONDS: String;
/// A suit.
const HEARTS: String;
/// A suit.
const SPADES: String;
/// A colour.
const RED: String;
/// A colour.
const BLACK: String;

/// The chosen value of each option: `options.draw`.
const options: Map;

/// The rank at the bottom of the first goal pile that has cards, or `()`.
const base: int;

/// In a card hook, the pile being asked about. Its place can be read, but not its cards.
const pile: Pile;

/// Brings a number round into 1 to 13: `wrap(KING + 1) == ACE`.
fn wrap(rank: int) -> int;

/// From `ACE` to `KING`; a joker has 0.
fn get rank(card: Card) -> int;

/// `CLUBS`, `DIAMONDS`, `HEARTS`, `SPADES` or "joker".
fn get suit(card: Card) -> String;

/// `RED`, `BLACK` or "joker".
fn get color(card: Card) -> String;

/// As records write it: "TD".
fn get name(card: Card) -> String;

/// Whether its face shows.
fn get face_up(card: Card) -> bool;

/// Whether it is a joker.
fn get is_joker(card: Card) -> bool;

/// As records write it: "tableau3".
fn get name(pile: Pile) -> String;

/// The name of its group: "tableau".
fn get group(pile: Pile) -> String;

/// Its place in its group, from 1.
fn get number(pile: Pile) -> int;

/// Its row in its group, from 1.
fn get row(pile: Pile) -> int;

/// Its column in its group, from 1.
fn get column(pile: Pile) -> int;

/// The pile of its group to the left, or `()`.
fn get left(pile: Pile) -> Pile;

/// The pile of its group to the right, or `()`.
fn get right(pile: Pile) -> Pile;

/// The pile of its group above, or `()`.
fn get above(pile: Pile) -> Pile;

/// The pile of its group below, or `()`.
fn get below(pile: Pile) -> Pile;

/// The piles of its group that lie beside it.
fn get neighbours(pile: Pile) -> [Pile];

/// How many cards it has.
fn get size(pile: Pile) -> int;

/// Whether it has no cards.
fn get is_empty(pile: Pile) -> bool;

/// Its top card, or `()`.
fn get top(pile: Pile) -> Card;

/// Its bottom card, or `()`.
fn get bottom(pile: Pile) -> Card;

/// Its cards, from the bottom up.
fn get cards(pile: Pile) -> [Card];

/// Whether the card hooks let the card go on the pile as it lies.
fn takes(pile: Pile, card: Card) -> bool;

/// The pile that the cards left, or that was clicked.
fn get from(move: Move) -> Pile;

/// The pile that they went to; a click has `()`.
fn get to(move: Move) -> Pile;

/// The lowest card carried; a click has `()`.
fn get card(move: Move) -> Card;

/// How many cards were carried.
fn get count(move: Move) -> int;

/// Whether it is a click.
fn get is_click(move: Move) -> bool;

/// Whether a face-down card lay right under those carried.
fn get turns_up(move: Move) -> bool;

/// A pile off the table, for cards being dealt or gathered.
fn get hand(table: Table) -> Pile;

/// A pile by its name, or by its group and number.
fn pile(table: Table, name: String) -> Pile;
/// A pile by its name, or by its group and number.
fn pile(table: Table, group: String, number: int) -> Pile;

/// The piles of a group.
fn piles(table: Table, group: String) -> [Pile];

/// The value of one of the manifest's `counters`.
fn counter(table: Table, name: String) -> int;

/// Gives a counter a value.
fn set_counter(table: Table, name: String, value: int);

/// Says one of the manifest's `messages` or `sentences`, or plain words.
fn say(table: Table, words: String);

/// The same, with cards, piles or numbers for the gaps `{1}`, `{2}` and so on.
fn say(table: Table, words: String, values: Array);

/// Moves the top card.
fn move_card(table: Table, from: Pile, to: Pile);

/// Slips any card in anywhere. Places count from 0 at the bottom.
fn move_card(table: Table, from: Pile, place: int, to: Pile, new_place: int);

/// Moves the top cards, keeping their order.
fn move_cards(table: Table, from: Pile, to: Pile, count: int);

/// Deals a card face up from the hand, or if that is empty from the stock.
fn deal_up(table: Table, pile: Pile);

/// Turns the top card face up, or the card at a place counted from 0.
fn turn_up(table: Table, pile: Pile);
/// Turns the top card face up, or the card at a place counted from 0.
fn turn_up(table: Table, pile: Pile, place: int);

/// Deals a card face down from the hand, or if that is empty from the stock.
fn deal_down(table: Table, pile: Pile);

/// Turns the top card face down, or the card at a place counted from 0.
fn turn_down(table: Table, pile: Pile);
/// Turns the top card face down, or the card at a place counted from 0.
fn turn_down(table: Table, pile: Pile, place: int);

/// Turns the whole pile upside down.
fn turn_over(table: Table, pile: Pile);

/// Moves the group's piles towards the first, so that the empty ones come last.
fn close_up(table: Table, group: String);

/// Shuffles by the deal number, so that a record always replays.
fn shuffle(table: Table, pile: Pile);

// The hooks that a script may define. GROUP stands for the name of a group of piles.

/// May the card go on the empty pile?
fn GROUP_starts(card: Card) -> bool;

/// May the card go on that top card?
fn GROUP_builds(card: Card, top: Card) -> bool;

/// Is the card lifted together with the one under it?
fn GROUP_runs(card: Card, under: Card) -> bool;

/// May autoplay bring the card here although that is not provably safe?
fn GROUP_autoplays(card: Card) -> bool;

/// Do the two cards go here together?
fn GROUP_pairs(card: Card, other: Card) -> bool;

/// Does a click send the card here alone?
fn GROUP_singles(card: Card) -> bool;

/// Does the card change places with that top card?
fn GROUP_swaps(card: Card, other: Card) -> bool;

/// Says what a click on such a pile does.
fn GROUP_click(table: Table, pile: Pile);

/// As `allows`, for cards carried from this group.
fn GROUP_releases(table: Table, move: Move) -> ?;

/// As `allows`, for cards carried onto this group, and clicks on it.
fn GROUP_allows(table: Table, move: Move) -> ?;

/// As `after_move`, for cards carried from this group.
fn GROUP_after_leaving(table: Table, move: Move);

/// As `after_move`, for cards carried onto this group, and clicks on it.
fn GROUP_after_move(table: Table, move: Move);

/// After such a move, do all the cards of this group go home together?
fn GROUP_clears(table: Table, move: Move) -> bool;

/// Words or a number to show on the pile, or `()`.
fn GROUP_caption(table: Table, pile: Pile) -> ?;

/// Likewise, beside the row that this pile ends.
fn GROUP_row_caption(table: Table, pile: Pile) -> ?;

/// Likewise, under the column that this pile ends.
fn GROUP_column_caption(table: Table, pile: Pile) -> ?;

/// Deals from `table.hand`, after the manifest's own deal.
fn deal(table: Table);

/// The last word on a move: `true`, `false` or a reason.
fn allows(table: Table, move: Move) -> ?;

/// Does what follows from a move.
fn after_move(table: Table, move: Move);

/// Is the game won?
fn won(table: Table) -> bool;

/// Is the game lost? `false`, `true` or a reason.
fn lost(table: Table) -> ?;

/// What a move adds to the score, seeing the table before it.
fn points(table: Table, move: Move) -> int;

/// The score of a position.
fn score(table: Table) -> int;

/// How near the win is, for the solver alone. Higher is nearer.
fn progress(table: Table) -> int;
