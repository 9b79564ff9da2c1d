//! What is kept between runs. Two windows may use these files at once, and either may be killed at any moment.

mod files;
mod flush;
mod home;
mod saves;
mod settings;
mod settings_file;
mod shared_file;
mod statistics;

pub use files::Trouble;
pub use flush::{flush_failure, wait_until_flushed};
pub use home::Home;
pub use saves::{Line, Save, Saved, Slot};
pub use settings::{Click, Deals, Language, Settings, Speed, Theme};
pub use settings_file::SettingsFile;
pub use shared_file::SharedFile;
pub use statistics::{Attempt, Statistics, Summary};
