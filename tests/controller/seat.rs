//! One controller, and the player in front of it.

use std::path::Path;
use std::sync::Arc;

use pasyans_app::platform::{Sound, Speaker};
use pasyans_app::session::Session;
use pasyans_app::store::Backup;
use pasyans_app::{
    Action, BoardInput, Command, Controller, Launch, ListedDeal, Platform, Request, State,
    ViewEvent,
};
use pasyans_rules::solve::{Limits, Solver, Verdict};
use pasyans_rules::{Game, Options, Record};

use crate::machine::{Machine, Queue};

pub struct Seat {
    pub controller: Controller,
    pub machine: Machine,
    pub queue: Queue,
}

struct Silence;

impl Speaker for Silence {
    fn play(&mut self, _: Sound) {}
}

impl Seat {
    /// On the game that the player left.
    pub fn open(machine: &Machine) -> Seat {
        Seat::launch(machine, Launch::AsLeft)
    }

    pub fn on_deal(machine: &Machine, game: &str, deal: u64) -> Seat {
        let request = Request::Deal {
            options: Options::new(),
            number: Some(deal),
        };
        Seat::launch(machine, Launch::Game(game.to_owned(), Some(request)))
    }

    pub fn on_record(machine: &Machine, record: Record) -> Seat {
        let game = record.game().unwrap().to_owned();
        Seat::launch(
            machine,
            Launch::Game(game, Some(Request::Record(Box::new(record)))),
        )
    }

    pub fn launch(machine: &Machine, launch: Launch) -> Seat {
        let (services, queue) = (machine.services(), Queue::default());
        // Nothing was watching while no controller was open.
        services.plugins.take_change();
        let platform = Platform {
            services,
            runner: Box::new(queue.clone()),
            speaker: Box::new(Silence),
        };
        let mut seat = Seat {
            controller: Controller::new(platform, launch).unwrap(),
            machine: machine.clone(),
            queue,
        };
        seat.settle();
        seat
    }

    pub fn state(&self) -> &State {
        self.controller.state()
    }

    pub fn session(&self) -> &Session {
        self.state().session()
    }

    pub fn game(&self) -> &Game {
        self.state().game()
    }

    /// A pile's cards, as a record writes them.
    pub fn cards(&self, pile: &str) -> String {
        self.game().rules().snapshot(self.game().position()).piles[pile].clone()
    }

    pub fn moves(&self) -> Vec<String> {
        self.game()
            .rules()
            .layout()
            .write_moves(self.game().moves())
    }

    pub fn messages(&self) -> Vec<String> {
        let messages = self.state().messages();
        let mut texts = [&messages.warnings[..], &messages.reports].concat();
        texts.extend(
            messages
                .passing
                .as_ref()
                .map(|passing| passing.text.clone()),
        );
        texts.extend(messages.fault.as_ref().map(ToString::to_string));
        let words = self.state().words();
        texts.extend(
            messages
                .bad_input
                .as_ref()
                .map(|bad| format!("{}. {}", bad.title(words), bad.told(words))),
        );
        texts
    }

    pub fn says(&self, text: &str) -> bool {
        self.messages().iter().any(|said| said.contains(text))
    }

    #[track_caller]
    pub fn assert_says(&self, text: &str) {
        assert!(
            self.says(text),
            "nothing says `{text}` in {:#?}",
            self.messages()
        );
    }

    /// Lets time pass, and takes up what has happened meanwhile. No job runs.
    pub fn wait(&mut self, seconds: f64) {
        self.controller
            .act(Action::Tick(self.state().now() + seconds));
    }

    /// Runs jobs until there are none.
    pub fn settle(&mut self) {
        self.wait(0.0);
        while self.queue.run(&self.machine.services()) {
            self.wait(0.0);
        }
    }

    pub fn act(&mut self, action: impl Into<Action>) {
        self.controller.act(action);
        self.settle();
    }

    pub fn go_to(&mut self, id: &str) {
        self.act(Action::GoTo(id.to_owned()));
    }

    pub fn play(&mut self, moves: &str) {
        for text in moves.split_whitespace() {
            self.act(BoardInput::Play(
                self.game()
                    .rules()
                    .read_move(self.game().position(), text)
                    .unwrap(),
            ));
        }
    }

    /// The text that a command copies.
    pub fn copy(&mut self, command: Command) -> String {
        self.act(command);
        let Some(ViewEvent::Copy(text)) = self.controller.take_view_events().pop() else {
            panic!("no copy: {:?}", self.messages())
        };
        text
    }

    pub fn export(&mut self) -> String {
        self.act(Command::BackUp);
        let file = self
            .machine
            .desk
            .written
            .lock()
            .unwrap()
            .remove(Path::new(Backup::NAME));
        String::from_utf8(file.unwrap_or_else(|| panic!("no backup: {:?}", self.messages())))
            .unwrap()
    }

    pub fn open_file(&mut self, name: &str, bytes: impl Into<Vec<u8>>) {
        self.machine
            .desk
            .written
            .lock()
            .unwrap()
            .insert(name.into(), bytes.into());
        self.act(Action::OpenFile(name.into()));
        self.machine.desk.written.lock().unwrap().clear();
    }

    pub fn import(&mut self, backup: &str) {
        self.open_file(Backup::NAME, backup);
    }

    /// Opens Continue, and returns what is under way and what was given up.
    pub fn listed(&mut self) -> [Vec<ListedDeal>; 2] {
        self.act(Command::Continue);
        let list = &self.state().continuing;
        let listed = [list.under_way.clone(), list.given_up.clone()];
        self.act(Command::Browse);
        listed
    }

    /// Makes the moves that the solver finds.
    pub fn win(&mut self) {
        let outcome = Solver::new(Arc::clone(self.game().rules()))
            .solve(self.game().position(), &Limits::default());
        let Verdict::Winnable(moves) = outcome.unwrap().verdict else {
            panic!("the deal cannot be won")
        };
        moves
            .into_iter()
            .for_each(|mv| self.act(BoardInput::Play(mv)));
    }

    /// Edits a file of the game on the table, as another program would.
    pub fn edit(&mut self, file: &str, old: &str, new: &str) {
        self.machine
            .shelf
            .edit(self.session().plugin.id(), file, old, new);
        self.settle();
    }

    /// Ends as a closed window does. A seat that is only dropped ends as a killed one does.
    pub fn quit(mut self) -> Machine {
        self.controller.act(Action::PutAway);
        self.machine
    }
}
