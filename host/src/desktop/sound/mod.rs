//! The desktop's speaker.

#[cfg_attr(any(windows, target_os = "macos"), path = "device.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "program.rs")]
mod output;

use std::sync::mpsc::{self, SyncSender};

use pasyans_app::platform::{Sound, Speaker};

/// Plays sounds on a thread that starts with the first.
#[derive(Default)]
pub(super) struct SoundThread(Option<SyncSender<Sound>>);

impl Speaker for SoundThread {
    fn play(&mut self, sound: Sound) {
        let queue = self.0.get_or_insert_with(|| {
            let (queue, sounds) = mpsc::sync_channel(1);
            std::thread::spawn(move || output::play_each(sounds));
            queue
        });
        let _ = queue.try_send(sound);
    }
}
