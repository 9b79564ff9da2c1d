// An Ace must not come back: the sixteen fans would have no room for it in a redeal.
fn tableau_builds(card, top) {
    card.suit == top.suit && card.rank == top.rank - 1 && (options.get("take_back") != "return" || card.rank != ACE)
}
