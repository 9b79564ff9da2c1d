//! Winning, losing, and counting each once.

use eframe::egui::Key;
use pasyans::store::Speed;
use pasyans_rules::{Status, aid};

use crate::fixtures::{COURT, KLONDIKE, MAIDENS, Player, position, won_game};
use crate::window::Window;

fn wins(player: &Player) -> Vec<bool> {
    player.attempts().iter().map(|attempt| attempt.won).collect()
}

#[test]
fn the_last_possible_move_ends_the_game_at_once() {
    let piles = [("packet1", "<2C>"), ("side1", "JH")];
    let mut window = Window::on_record(&Player::new(), position(MAIDENS, "", "packet1", &piles));
    assert!(!window.says("Game over"));
    window.make(window.game().rules().legal_moves(window.game().position()).unwrap()[0]);
    window.frame([]);
    window.assert_says("No move is left.");
}

#[test]
fn moves_that_only_go_in_circles_end_the_game_and_a_useful_one_does_not() {
    let circling = [("tableau1", "2C"), ("tableau2", "9S 8H"), ("tableau3", "9C"), ("stock", "<5D> <5H>")];
    let window = Window::on_record(&Player::new(), position(KLONDIKE, "", "tableau1", &circling));
    window.assert_says("only go in circles");

    let splitting_a_run_helps = [&circling[..], &[("foundation1", "AS 2S 3S 4S 5S 6S 7S 8S")]].concat();
    let window =
        Window::on_record(&Player::new(), position(KLONDIKE, "", "tableau1", &splitting_a_run_helps));
    assert!(!window.says("Game over"));
}

#[test]
fn a_win_is_counted_once_through_undo_and_restarts() {
    let player = Player::new();
    let last = player.leave_short_of_win(COURT, 1)[0];
    let mut window = Window::open(&player);
    window.make(last);
    window.settle();
    window.assert_says("You won!");
    window.control(Key::Z);
    assert!(!window.says("You won!"));
    window.make(last);
    drop(window);

    let mut window = Window::open(&player);
    window.assert_says("You won!");
    window.press("New deal");
    assert_eq!(wins(&player), [true]);
    assert_eq!(player.attempts()[0].moves, won_game(COURT).moves().len());
}

#[test]
fn a_dismissed_win_message_stays_dismissed_with_autoplay_on() {
    let player = Player::new().with(|settings| (settings.autoplay, settings.speed) = (true, Speed::Fast));
    let last = player.leave_short_of_win(COURT, 1)[0];
    let mut window = Window::open(&player);
    window.make(last);
    window.settle();
    window.press("Close");
    window.wait(30.0);
    window.click(window.at("foundation1", 1));
    window.settle();
    assert!(!window.says("You won!"));
}

#[test]
fn auto_collect_is_offered_only_when_it_wins_and_counts_even_if_the_window_dies_meanwhile() {
    let player = Player::new().with(|settings| settings.speed = Speed::Slow);
    player.leave_short_of_win(KLONDIKE, 200);
    assert!(!Window::open(&player).says("Auto-collect"));

    player.leave_short_of_win(KLONDIKE, 20);
    let mut window = Window::open(&player);
    let before = aid::cards_home(window.game().rules(), window.game().position());
    window.assert_says("Auto-collect");
    window.key(Default::default(), Key::A);
    window.wait(0.5);
    assert!(window.app().board.is_behind() && before < 100);
    drop(window);

    assert_eq!(wins(&player), [true]);
    let mut window = Window::open(&player);
    assert_eq!(window.game().rules().status(window.game().position()), Ok(Status::Won));
    window.control(Key::Z);
    assert_eq!(aid::cards_home(window.game().rules(), window.game().position()), before);
}

#[test]
fn a_deal_given_up_is_a_loss_unless_untouched_and_can_be_gone_back_to() {
    let player = Player::new();
    let mut window = Window::on_deal(&player, COURT, 5);
    window.control(Key::N);
    assert!(wins(&player).is_empty());
    drop(window);

    let last = player.leave_short_of_win(COURT, 1)[0];
    let mut window = Window::open(&player);
    window.control(Key::N);
    assert_eq!((wins(&player), window.moves().len()), (vec![false], 0));
    window.press("Back to the deal I left");
    window.make(last);
    assert_eq!(wins(&player), [true]);
}

#[test]
fn a_record_that_ends_in_a_win_is_not_the_players_win() {
    let player = Player::new();
    let window = Window::on_record(&player, pasyans_rules::Record::of(&won_game(COURT)));
    window.assert_says("You won!");
    assert!(wins(&player).is_empty());
}

#[test]
fn a_deal_that_was_over_is_not_called_unfinished() {
    let stuck = position(MAIDENS, "", "packet1", &[("packet1", "<2C>"), ("side1", "JH")]);
    let circling = [("tableau1", "2C"), ("tableau2", "9S 8H"), ("tableau3", "9C"), ("stock", "<5D> <5H>")];
    for record in [stuck, position(KLONDIKE, "", "tableau1", &circling)] {
        let mut window = Window::on_record(&Player::new(), record);
        window.make(window.game().rules().legal_moves(window.game().position()).unwrap()[0]);
        window.settle();
        window.assert_says("Game over");
        for _ in 0..2 {
            window.control(Key::N);
            assert!(window.moves().is_empty() && !window.says("not finished"));
        }
        window.tap(Key::D);
        window.control(Key::N);
        window.assert_says("not finished");
    }
}

#[test]
fn auto_collect_is_not_offered_on_an_untouched_deal() {
    let player = Player::new();
    let mut window = Window::on_deal(&player, "carpet", 855_899_580);
    window.tap(Key::A);
    assert!(!window.says("Auto-collect") && window.moves().is_empty());
    window.tap(Key::D);
    assert!(!window.says("Auto-collect"));

    let folder = player.home().plugins().join("tiny");
    let manifest = "ranks = 'A'
        piles.tableau = { at = [0, 0], count = 4, deal = 1 }
        piles.foundation = { at = [0, 1], count = 4, goal = true }";
    std::fs::create_dir(&folder).unwrap();
    std::fs::write(folder.join("game.toml"), manifest).unwrap();
    std::fs::write(folder.join("rules.rhai"), "fn foundation_starts(card) { true }").unwrap();
    let mut window = Window::on_deal(&player, "tiny", 1);
    assert!(!window.says("Auto-collect"));
    window.play("tableau1>foundation1");
    window.assert_says("Auto-collect");
}
