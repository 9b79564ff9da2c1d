//! Putting the desktop's services together.

use std::sync::Arc;

use pasyans_app::Platform;
use pasyans_app::platform::Services;

use super::plugins::Folders;
use super::sound::SoundThread;
use super::threads::Threads;
use crate::home::Home;
use crate::library::Library;
use crate::system::ThisMachine;

/// `wake` is called, from any thread, when a job has ended or a plugin has changed.
pub fn platform(
    home: Home,
    library: Library,
    wake: impl Fn() + Clone + Send + Sync + 'static,
) -> Platform {
    let folders = Arc::new(Folders::new(home.clone(), library, wake.clone()));
    let services = Services {
        gallery: Arc::new(home.clone()),
        storage: Arc::new(home),
        plugins: folders.clone(),
        workbench: folders.clone(),
        documents: folders,
        system: Arc::new(ThisMachine),
    };
    let runner = Box::new(Threads::new(services.clone(), wake));
    Platform {
        services,
        runner,
        speaker: Box::new(SoundThread::default()),
    }
}
