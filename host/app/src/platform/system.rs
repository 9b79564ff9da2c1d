//! Time, chance and the player's languages.

use std::time::Duration;

/// Deal numbers stay short enough to read out to a friend.
const RANDOM_DEALS: u64 = 999_999_999;

pub trait System: Send + Sync {
    /// Since 1970.
    fn time(&self) -> Duration;
    /// Since some moment before the first call. Unlike [`System::time`], it never jumps.
    fn uptime(&self) -> Duration;
    /// The day of a moment by the player's own calendar, as `2026-11-30`.
    fn date_of(&self, seconds_since_1970: i64) -> String;
    /// The most wanted first, as `ru-RU`.
    fn locales(&self) -> Vec<String>;
    fn random(&self) -> u64;

    fn random_deal(&self) -> u64 {
        1 + self.random() % RANDOM_DEALS
    }
}
