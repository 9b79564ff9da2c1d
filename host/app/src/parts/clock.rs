//! The time spent on a deal, which stands still while nobody is playing.

/// A player who has touched nothing for this long has gone away.
const IDLE_SECONDS: f64 = 120.0;

#[derive(Debug, Default)]
pub(crate) struct Clock {
    in_use_until: f64,
}

impl Clock {
    pub fn attend(&mut self, now: f64) {
        self.in_use_until = now + IDLE_SECONDS;
    }

    pub fn leave(&mut self, now: f64) {
        self.in_use_until = now;
    }

    pub fn is_attended(&self, now: f64) -> bool {
        now < self.in_use_until
    }

    /// How much of the time between two frames the player was there.
    pub fn attended(&self, from: f64, to: f64) -> f64 {
        (to.min(self.in_use_until) - from).max(0.0)
    }
}
