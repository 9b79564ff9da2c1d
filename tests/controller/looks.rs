//! The artwork that the table wears, the suits that it shows, and finding a card.

use pasyans_app::platform::Brought;
use pasyans_app::settings::{ArtName, Back, Faces, Felt, Part};
use pasyans_app::{Action, Closable, Command, Dialog, Screen, Side};
use pasyans_pictures::{Artwork, Flaw};
use pasyans_rules::Options;

use crate::games::{COURT, MAIDENS, position};
use crate::machine::Machine;
use crate::seat::Seat;

fn add_back(seat: &mut Seat) -> ArtName {
    let name = ArtName::new(Part::Back, "Mine", 7);
    let desk = &seat.machine.desk;
    desk.art
        .lock()
        .unwrap()
        .insert(name.to_string(), Artwork::default().to_zip());
    *desk.next_added.lock().unwrap() = Some(Brought::Names(vec![name.to_string()]));
    seat.act(Command::Settings);
    seat.act(Action::AddArt(Part::Back));
    name
}

#[test]
fn what_is_added_is_worn_at_once_and_next_time_until_it_is_removed() {
    let mut seat = Seat::on_deal(&Machine::new(), COURT, 1);
    let name = add_back(&mut seat);
    assert!(seat.state().look().own_back.is_some());
    let mut seat = Seat::open(&seat.quit());
    assert!(seat.state().look().own_back.is_some());

    seat.act(Command::Settings);
    assert_eq!(seat.state().wardrobe.names, std::slice::from_ref(&name));
    seat.act(Action::RemoveArt(name));
    assert!(
        seat.state().look().own_back.is_none() && seat.machine.desk.art.lock().unwrap().is_empty()
    );
    assert_eq!(seat.messages(), [""; 0]);
}

#[test]
fn artwork_that_is_refused_or_has_gone_is_told_of_and_play_goes_on() {
    let mut seat = Seat::on_deal(&Machine::new(), COURT, 1);
    add_back(&mut seat);
    *seat.machine.desk.next_added.lock().unwrap() =
        Some(Brought::Refused(Flaw::TooManyPixels.of("huge.png")));
    seat.act(Action::AddArt(Part::Back));
    seat.assert_says("not added (huge.png). A picture in it is over the limit of 6000 pixels");
    assert!(seat.state().look().own_back.is_some());

    seat.machine.desk.art.lock().unwrap().clear();
    let mut seat = Seat::open(&seat.quit());
    seat.assert_says("“Mine” could not be loaded");
    assert!(seat.state().look().own_back.is_none());
    seat.open_file("photo.JPG", "");
    seat.assert_says("open the settings");
}

#[test]
fn a_backup_leaves_the_artwork_that_is_worn_here() {
    let mut there = Seat::on_deal(&Machine::new(), COURT, 1);
    add_back(&mut there);
    let mut here = Seat::on_deal(&Machine::new(), COURT, 1);
    here.import(&there.export());
    assert_eq!(here.state().settings().own_back, "");
    assert!(here.state().messages().warnings.is_empty() && here.says("Imported"));
}

#[test]
fn courts_are_fetched_only_for_the_faces_that_have_them() {
    for (faces, has_courts) in [
        (Faces::Folk, false),
        (Faces::Satin, true),
        (Faces::English, true),
    ] {
        let seat = Seat::on_deal(
            &Machine::new().with(|settings| settings.faces = faces),
            COURT,
            1,
        );
        assert_eq!(
            seat.state().look().courts.map(|courts| courts.0.len()),
            has_courts.then_some(13)
        );
    }
}

#[test]
fn a_games_felt_and_back_give_way_to_the_players_choice() {
    let worn = |machine: Machine| {
        let look = Seat::on_deal(&machine, MAIDENS, 1).state().look();
        (look.felt, look.back)
    };
    assert_eq!(worn(Machine::new()), (Felt::Midnight, Back::Firebird));
    assert_eq!(
        worn(Machine::new().with(|settings| settings.felt = Felt::Wine)),
        (Felt::Wine, Back::Firebird)
    );
    assert_eq!(
        worn(Machine::new().with(|settings| settings.takes_suggestions = false)),
        (Felt::Green, Back::Blue)
    );
}

#[test]
fn spiders_suits_are_shown_and_named_as_chosen_and_its_record_is_the_same() {
    let mut seat = Seat::on_deal(
        &Machine::new().with(|settings| settings.suits = "♦ ♠".to_owned()),
        "spider",
        1,
    );
    for (suits, shown) in [(1, "K♦"), (2, "K♠ K♦"), (4, "K♣ K♦ K♥ K♠")] {
        let mut options = Options::new();
        seat.session()
            .plugin
            .choose(&mut options, "suits", &suits.to_string())
            .unwrap();
        seat.act(Action::Deal {
            options,
            number: Some(1),
        });
        let (state, layout) = (seat.state(), seat.game().rules().layout());
        let kings = state.words().cards_called("king", layout);
        assert_eq!(
            Vec::from_iter(
                kings
                    .iter()
                    .map(|&card| state.words().card_sign(card, layout))
            )
            .join(" "),
            shown
        );
        assert!(kings.iter().all(|&card| {
            shown.contains(state.look().deck.suits.card(card).suit().unwrap().sign())
        }));
        assert_eq!(layout.card_name(kings[0]), "KC");
    }
}

#[test]
fn a_card_is_found_by_any_of_its_names_and_only_where_it_lies_face_up() {
    let piles = [
        ("tableau2", "<QH> 9S"),
        ("tableau3", "QH JS TD"),
        ("waste", "2C"),
        ("tableau4", "2C"),
    ];
    let mut seat = Seat::on_record(
        &Machine::new(),
        position("double-klondike", "", "stock", &piles),
    );
    let called = |seat: &Seat, text| {
        seat.state()
            .words()
            .cards_called(text, seat.game().rules().layout())
    };
    for text in ["qh", " Queen of Hearts", "Q♥", "hea que"] {
        assert_eq!(called(&seat, text), ["QH".parse().unwrap()], "{text}");
    }
    assert_eq!(
        [called(&seat, "10").len(), called(&seat, "knave").len()],
        [4, 0]
    );
    for (card, said) in [
        ("QH", "Queen of hearts: Column 3, under 2 cards."),
        ("2C", "2 of clubs: Waste, on top; Column 4, on top."),
        ("AS", "Ace of spades does not lie face up anywhere."),
    ] {
        seat.act(Action::Find(card.parse().unwrap()));
        assert_eq!(seat.messages(), [said]);
    }
    seat.play("stock");
    assert_eq!(seat.state().table.standing.sought, None);
}

#[test]
fn back_closes_one_layer_at_a_time() {
    let mut seat = Seat::on_deal(&Machine::new(), COURT, 1);
    for command in [Command::Rules, Command::Browse, Command::Daily] {
        seat.act(command);
    }
    assert!(matches!(seat.state().dialog, Some(Dialog::Daily)));
    for (layers, screen) in [
        (2, Screen::Browser),
        (1, Screen::Table),
        (0, Screen::Table),
        (0, Screen::Table),
    ] {
        seat.act(Action::Back);
        assert_eq!(
            (seat.state().layers(), seat.state().screen),
            (layers, screen)
        );
    }
    assert!(matches!(seat.state().side, Side::Nothing));
}

#[test]
fn wins_in_a_row_and_the_best_time_follow_each_ending() {
    let mut seat = Seat::on_deal(&Machine::new(), "freecell", 1);
    let win = |seat: &mut Seat, number, seconds| {
        seat.act(Action::Deal {
            options: Options::new(),
            number: Some(number),
        });
        seat.play("tableau1>cell1");
        seat.act(Action::Attend);
        seat.wait(seconds);
        seat.win();
        seat.act(Closable::Ending);
        let table = &seat.state().table;
        (
            table.ledger.wins_in_a_row,
            table.bests().0,
            table.beats_best_time(),
        )
    };
    assert_eq!(win(&mut seat, 2, 50.0), (1, Some(50), false));
    assert_eq!(win(&mut seat, 3, 70.0), (2, Some(50), false));
    seat.act(Command::NewDeal);
    seat.play("tableau1>cell1");
    seat.act(Command::NewDeal);
    let mut seat = Seat::open(&seat.quit());
    assert_eq!(win(&mut seat, 4, 30.0), (1, Some(30), true));
}
