//! The browser's clock, dice, languages and speaker.

use std::sync::LazyLock;
use std::time::Duration;

use js_sys::{Date, Math};
use pasyans_app::platform::{Sound, Speaker, Surroundings, System};
use web_time::Instant;

use crate::browser::browser;

pub struct ThisBrowser;

impl System for ThisBrowser {
    fn time(&self) -> Duration {
        Duration::from_millis(Date::now() as u64)
    }

    fn uptime(&self) -> Duration {
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        START.elapsed()
    }

    fn date_of(&self, seconds_since_1970: i64) -> String {
        let date = Date::new(&(seconds_since_1970 as f64 * 1000.0).into());
        format!("{}-{:02}-{:02}", date.get_full_year(), date.get_month() + 1, date.get_date())
    }

    fn locales(&self) -> Vec<String> {
        browser().locales()
    }

    fn random(&self) -> u64 {
        let half = || (Math::random() * 2_f64.powi(32)) as u64;
        half() << 32 | half()
    }

    fn surroundings(&self) -> Surroundings {
        let browser = browser();
        Surroundings {
            page: Some(browser.address()),
            is_touch: browser.is_touch(),
            wants_less_motion: browser.wants_less_motion(),
        }
    }
}

impl Speaker for ThisBrowser {
    fn play(&mut self, sound: Sound) {
        browser().play_sound(&sound.samples(), Sound::RATE);
    }
}
