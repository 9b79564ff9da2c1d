//! Records and games going out to files, and coming back.

use std::io::Cursor;
use std::path::Path;

use pasyans_app::packing::unpack_file;
use pasyans_app::{Command, Craft};
use pasyans_rules::Start;

use crate::games::{COURT, MAIDENS};
use crate::machine::Machine;
use crate::seat::Seat;

#[test]
fn the_record_that_is_saved_is_the_one_that_was_on_the_table_when_the_dialog_opened() {
    let mut seat = Seat::on_deal(&Machine::new(), COURT, 7);
    seat.play("stock");
    seat.controller.act(Command::SaveRecord);
    seat.controller.act(Command::Draw);
    seat.act(Command::NewDeal);
    seat.go_to(MAIDENS);
    seat.act(Command::OpenRecord);
    assert_eq!(
        (seat.game().rules().id(), seat.game().start(), seat.moves().len()),
        (COURT, &Start::Deal(7), 1)
    );
}

#[test]
fn the_game_that_is_exported_is_the_one_that_was_asked_about() {
    let machine = Machine::new();
    let mut seat = Seat::on_deal(&machine, COURT, 7);
    seat.controller.act(Command::Workshop);
    seat.controller.act(Craft::Export);
    seat.controller.act(Command::Workshop);
    seat.go_to(MAIDENS);
    let archive = machine.desk.written.lock().unwrap()[Path::new("kings-court.pasyans")].clone();
    assert_eq!(unpack_file(Path::new("any"), Cursor::new(archive)).unwrap().folders[0].id(), COURT);
}
