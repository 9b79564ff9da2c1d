fn foundation_starts(card) { card.rank == ACE }
fn foundation_builds(card, top) { card.suit == top.suit && card.rank == top.rank + 1 }

fn tableau_starts(card) { true }
fn tableau_builds(card, top) { card.suit == top.suit && card.rank == top.rank - 1 }

fn lid_starts(card) { true }

fn heap_starts(card) { true }
fn heap_builds(card, top) { true }
