//! Counting what searches do, so that they can be bounded alike on every machine. A unit takes about a nanosecond.

use std::cell::Cell;

use crate::script::steps_spent;

pub(crate) const A_MILLISECOND: u64 = 1_000_000;

/// A move on a board, and each card with which one is laid out.
pub(super) const A_MOVE: u64 = 115;
pub(super) const A_CARD_LAID: u64 = 25;
/// Each pile that is looked through for moves.
pub(super) const A_PILE_LISTED: u64 = 20;
/// A move on the engine's position, with the copy that it is made on.
pub(super) const AN_ENGINE_MOVE: u64 = 800;
/// A position that a net judges, each card that is read for that, and the start of a search by a net.
pub(super) const A_JUDGEMENT: u64 = 250;
pub(super) const A_CARD_READ: u64 = 45;
pub(super) const A_PLAN: u64 = 2500;
/// A node of a hook's record as it is made and as it is used, one of its tree, and a step of its interpreter.
pub(super) const A_READ_RECORDED: u64 = 25;
pub(super) const A_READ_RECALLED: u64 = 8;
pub(super) const A_NODE_RUN: u64 = 8;
const A_SCRIPT_STEP: u64 = 80;

thread_local! {
    static DONE: Cell<u64> = const { Cell::new(0) };
}

#[inline]
pub(super) fn count(work: u64) {
    DONE.set(DONE.get() + work);
}

/// All that has been done on this thread.
#[inline]
pub fn done() -> u64 {
    DONE.get() + steps_spent() * A_SCRIPT_STEP
}
