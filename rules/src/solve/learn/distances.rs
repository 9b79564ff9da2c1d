//! How soon the goals want each card.

use super::facts::{MOST, Topic};
use crate::solve::bits::{Code, Faces, ROWS, Rows, each, face, union};
use crate::solve::board::Board;
use crate::solve::model::{Kind, Role, Tabled};

/// How many goals a card's distance is taken from.
const MOST_GOALS: usize = 8;

/// How far each face is from the goals as they stand.
pub(super) struct Distances {
    /// For each kind of goal and top card that has been met.
    tables: Vec<Option<Box<Rows<u8>>>>,
    /// The goals' key when the rest was worked out.
    home_key: Option<u64>,
    by_goal: Vec<Rows<u8>>,
    pub near: Rows<u8>,
    /// The greatest that is not never.
    pub far: Rows<u8>,
}

impl Distances {
    /// None unless cards go home one by one.
    pub fn new<F: Faces>(game: &Tabled<F>) -> Option<Distances> {
        let builds = |goal: &Kind<F>| goal.group.takes == Some(1) && goal.accepts;
        game.in_role(Role::Goal).any(builds).then(|| Distances {
            tables: vec![None; game.kinds().len() * ROWS],
            home_key: None,
            by_goal: vec![[MOST; ROWS]; game.goals.len().min(MOST_GOALS)],
            near: [MOST; ROWS],
            far: [0; ROWS],
        })
    }

    #[inline]
    pub fn follow<F: Faces>(&mut self, board: &Board<F>) {
        if self.home_key.replace(board.head.home_key) != Some(board.head.home_key) {
            self.measure(board);
        }
    }

    fn measure<F: Faces>(&mut self, board: &Board<F>) {
        let game = &board.model.game;
        (self.near, self.far) = ([MOST; ROWS], [0; ROWS]);
        for (&goal, by_goal) in game.goals.iter().zip(&mut self.by_goal) {
            let top = face(board.top(goal).code);
            let table = &mut self.tables[game.kind_index(goal) * ROWS + top];
            *by_goal = **table.get_or_insert_with(|| Box::new(steps_after(game.kind(goal), top)));
            for (face, &steps) in by_goal[..F::WIDTH].iter().enumerate() {
                self.near[face] = self.near[face].min(steps);
                self.far[face] = self.far[face].max(if steps == MOST { 0 } else { steps });
            }
        }
    }

    /// The facts of one card on another.
    #[inline]
    pub fn compare(&self, card: Code, below: Code, say: &mut impl FnMut(Topic, u8, u8)) {
        let (card, below) = (face(card), face(below));
        let (mut sooner, mut later, mut closest) = (0, 0, (MOST, 0));
        for goal in self
            .by_goal
            .iter()
            .filter(|goal| goal[card].max(goal[below]) < MOST)
        {
            if goal[card] < goal[below] {
                sooner += 1;
                closest = closest.min((goal[below] - goal[card], goal[card]));
            } else {
                later += 1;
            }
        }
        say(Topic::NearOnNear, self.near[card], self.near[below]);
        say(Topic::FarOnFar, self.far[card], self.far[below]);
        say(Topic::Order, sooner, later);
        say(Topic::Follows, closest.0, closest.1);
    }
}

/// The distance of each face from a goal with this face on top.
fn steps_after<F: Faces>(goal: &Kind<F>, top: usize) -> Rows<u8> {
    let (mut steps, mut reached, mut layer) = ([MOST; ROWS], F::NONE, goal.fits[top]);
    for step in 0..MOST {
        each(layer).for_each(|face| steps[face] = step);
        reached |= layer;
        layer = union(&goal.fits, layer) & !reached;
    }
    steps
}
