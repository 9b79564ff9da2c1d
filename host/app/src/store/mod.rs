//! The formats of what is kept between runs, over any [`crate::platform::Storage`].

mod backup;
mod saves;
mod settings_file;
pub mod statistics;
mod text;

pub use backup::{Backup, Restored};
pub use saves::{Line, Save, Saved, Slot};
pub use settings_file::SettingsFile;
pub use statistics::{Attempt, Summary};
