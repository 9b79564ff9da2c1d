//! Jobs that wait until a test lets them run. Each, and its reply, goes through JSON, as it would to a worker.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};
use std::time::Duration;

use pasyans_app::jobs::{Cancel, Job, Progress, Reply, Runner, Running};
use pasyans_app::platform::Services;

type Mailbox = RefCell<Option<Reply>>;
type Waiting = (String, Weak<Mailbox>);

#[derive(Clone, Default)]
pub struct Queue {
    waiting: Rc<RefCell<Vec<Waiting>>>,
    skips_slow_jobs: Rc<Cell<bool>>,
    studies: Rc<Cell<bool>>,
}

struct Ticket(Rc<Mailbox>);

impl Runner for Queue {
    fn start(&self, job: Job) -> Box<dyn Running> {
        let mailbox = Rc::default();
        let is_skipped = match job {
            // The workshop's fair play would keep every test that opens it waiting. The window's tests see it end.
            Job::PlayDeals(_) => true,
            Job::Study(_) => !self.studies.get(),
            Job::LookAhead(_) | Job::ListGames(_) => self.skips_slow_jobs.get(),
            _ => false,
        };
        if !is_skipped {
            self.waiting.borrow_mut().push((
                serde_json::to_string(&job).unwrap(),
                Rc::downgrade(&mailbox),
            ));
        }
        Box::new(Ticket(mailbox))
    }
}

impl Running for Ticket {
    fn poll(&mut self, _: Duration) -> Progress {
        self.0.take().map_or(Progress::Working, Progress::Ended)
    }
}

impl Queue {
    /// For a long test that has no use for the search for a game's end, or for the list of games.
    pub fn skip_slow_jobs(&self) {
        self.skips_slow_jobs.set(true);
    }

    /// Learning takes minutes, so it waits for ever unless a test asks for it.
    pub fn allow_studies(&self) {
        self.studies.set(true);
    }

    /// Runs the jobs that have not been cancelled, and says whether there were any.
    pub fn run(&self, services: &Services) -> bool {
        self.answer(|job| job.run(services, &Cancel::default()))
    }

    pub fn answer(&self, reply_to: impl Fn(Job) -> Reply) -> bool {
        let wanted: Vec<_> = self
            .waiting
            .take()
            .into_iter()
            .filter_map(|(job, mailbox)| Some((job, mailbox.upgrade()?)))
            .collect();
        for (job, mailbox) in &wanted {
            let reply =
                serde_json::to_string(&reply_to(serde_json::from_str(job).unwrap())).unwrap();
            mailbox.replace(Some(serde_json::from_str(&reply).unwrap()));
        }
        !wanted.is_empty()
    }
}
