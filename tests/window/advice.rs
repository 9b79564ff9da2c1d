//! The solver in the window.

use eframe::egui::{Event, Key, Modifiers};
use pasyans::store::Deals;
use pasyans_rules::solve::{Difficulty, Limits, Solver, Verdict};
use pasyans_rules::{Record, Status};

use crate::fixtures::{COURT, KLONDIKE, Player, edit, position};
use crate::window::Window;

fn is_won(window: &Window) -> bool {
    window.game().rules().status(window.game().position()) == Ok(Status::Won)
}

fn pressed(key: Key) -> Event {
    Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers: Modifiers::NONE }
}

/// Black Hole with three cards left: the Four must go before the Two.
fn one_way_to_win() -> Record {
    position(
        "black-hole",
        "",
        "foundation",
        &[("foundation", "3C"), ("tableau1", "4H"), ("tableau2", "3H"), ("tableau3", "AH 2H")],
    )
}

#[test]
fn each_hinted_move_is_accepted_by_hand_and_they_win_with_autoplay_on() {
    let player = Player::new().with(|settings| settings.autoplay = true);
    player.leave_short_of_win(KLONDIKE, 90);
    let mut window = Window::open(&player);
    window.press("Hint");
    window.assert_says("The solver sees the face-down cards.");
    let mut seen = std::collections::HashSet::new();
    while let Some(hint) = window.app().board.hand.hint {
        assert!(seen.insert(window.game().position().clone()), "the hints go in a circle");
        window.make(hint);
        assert_eq!(window.game().moves().last(), Some(&hint));
        window.key(Modifiers::NONE, Key::H);
    }
    assert!(is_won(&window));
    assert!(player.attempts()[0].assisted);
}

#[test]
fn the_outlook_turns_to_lost_and_the_way_back_is_found() {
    let mut window =
        Window::on_record(&Player::new().with(|settings| settings.show_outlook = true), one_way_to_win());
    window.assert_says("Winnable");
    window.play("tableau3>foundation tableau2>foundation");
    window.assert_says("Lost");
    window.tap(Key::H);
    window.assert_says("This position cannot be won. This looks best: 4♥: from Column 1 to Foundation.");
    window.control(Key::B);
    window.assert_says("2 moves were taken back.");
    window.assert_says("Winnable");
    assert!(window.moves().is_empty());
}

fn show_me(window: &mut Window) {
    window.key(Modifiers::COMMAND | Modifiers::SHIFT, Key::H);
    window.until_it_says("shown on a copy");
}

#[test]
fn show_me_plays_the_solution_on_a_copy_in_words_and_returns_to_the_players_position() {
    let player = Player::new();
    player.leave_short_of_win(COURT, 3);
    let mut window = Window::open(&player);
    window.control(Key::Z);
    let own = |window: &Window| (window.game().moves().to_vec(), window.game().undone().to_vec());
    let before = own(&window);
    show_me(&mut window);
    while !window.app().shown_game().undone().is_empty() {
        window.wait(1.0);
        window.frame([]);
        assert!(window.says(" to Foundation ") && !window.says(">foundation"), "{:#?}", window.texts());
    }
    assert_eq!(window.game().rules().status(window.app().shown_game().position()), Ok(Status::Won));
    assert!(!window.says("You won!"));
    window.wait(3.0);
    window.settle();
    window.assert_says("your own position again");
    assert_eq!(window.app().shown_game().position(), window.game().position());
    assert_eq!((own(&window), player.attempts()), (before.clone(), Vec::new()));

    let window = Window::open(&window.quit());
    assert!(own(&window) == before && window.app().session().assisted);
}

#[test]
fn while_a_solution_is_shown_the_players_game_takes_no_move_and_escape_returns_to_it() {
    let mut window = Window::on_record(&Player::new(), one_way_to_win());
    show_me(&mut window);
    window.tap(Key::ArrowRight);
    window.wait(10.0);
    assert_eq!(window.app().shown_game().moves().len(), 1, "a step by hand pauses it");
    window.click(window.at("tableau3", 1));
    window.tap(Key::Escape);
    assert!(window.moves().is_empty() && window.app().shown_game().moves().is_empty());
    window.play("tableau1>foundation");
    assert_eq!(window.moves().len(), 1);
}

#[test]
fn the_next_move_cancels_a_search() {
    let mut window = Window::on_deal(&Player::new(), COURT, 3);
    window.frame([Key::H, Key::D].map(pressed));
    window.settle();
    assert!(
        window.app().board.hand.hint.is_none()
            && !window.app().session().assisted
            && !window.says("Looking for")
    );
}

/// Installs `tiny`, whose deals are settled at once: two piles of four cards go home if the hook lets them.
fn tiny_game(player: &Player, builds: &str) -> std::path::PathBuf {
    let folder = player.home().plugins().join("tiny");
    std::fs::create_dir_all(&folder).unwrap();
    let manifest = "ranks = 'A 2'
        piles.tableau = { at = [0, 0], count = 2, deal = 4 }
        piles.foundation = { at = [2, 0], goal = true }";
    std::fs::write(folder.join("game.toml"), manifest).unwrap();
    let script =
        format!("fn foundation_starts(card) {{ true }}\nfn foundation_builds(card, top) {{ {builds} }}");
    std::fs::write(folder.join("rules.rhai"), script).unwrap();
    folder
}

#[test]
fn new_deals_are_of_the_kind_asked_for() {
    for (deals, grade) in [(Deals::Winnable, None), (Deals::Easy, Some(Difficulty::Easy))] {
        let player = Player::new().with(|settings| settings.deals = deals);
        tiny_game(&player, "card.color != top.color");
        let mut window = Window::on_deal(&player, "tiny", 1);
        let mut solver = Solver::new(window.game().rules().clone());
        for _ in 0..10 {
            window.control(Key::N);
            let verdict = solver.solve(window.game().position(), &Limits::default()).unwrap().verdict;
            assert!(matches!(verdict, Verdict::Winnable(_)));
            assert!(
                grade.is_none()
                    || solver.difficulty(window.app().session().deal().unwrap(), &Limits::default())
                        == Ok(grade)
            );
        }
    }
}

#[test]
fn the_workshops_win_rate_follows_the_rules() {
    let player = Player::new();
    let folder = tiny_game(&player, "1 < 2");
    let mut window = Window::on_deal(&player, "tiny", 1);
    window.tap(Key::F4);
    window.until_it_says("Winnable: 98–100% (95% interval, 200 deals");
    edit(&folder.join("rules.rhai"), "1 < 2", "false");
    window.until_it_says("Winnable: 0–2% (95% interval, 200 deals");
}

#[test]
fn escape_calls_off_a_search() {
    let mut window = Window::on_deal(&Player::new(), COURT, 3);
    window.frame([Key::H, Key::Escape].map(pressed));
    window.settle();
    assert!(window.app().board.hand.hint.is_none() && !window.app().session().assisted);
}

#[test]
fn a_deal_that_was_never_winnable_has_no_way_back_and_a_failing_hook_gives_no_verdict() {
    let player = Player::new();
    let folder = tiny_game(&player, "false");
    let mut window = Window::on_deal(&player, "tiny", 1);
    window.play("tableau1>foundation");
    window.control(Key::B);
    window.assert_says("No earlier position is known to be winnable.");

    edit(
        &folder.join("rules.rhai"),
        "false }",
        "true }\nfn after_move(table, move) { if move.to.size == 6 { throw \"Six!\"; } }",
    );
    window.until_it_says("reloaded");
    window.tap(Key::H);
    window.assert_says("Six!");
    assert!(window.app().board.hand.hint.is_none());
}

#[test]
fn medium_and_hard_deals_are_of_that_grade() {
    for (deals, grade) in [(Deals::Medium, Difficulty::Medium), (Deals::Hard, Difficulty::Hard)] {
        let mut window =
            Window::on_deal(&Player::new().with(|settings| settings.deals = deals), "freecell", 1);
        window.control(Key::N);
        let deal = window.app().session().deal().unwrap();
        assert_eq!(
            Solver::new(window.game().rules().clone()).difficulty(deal, &Limits::default()),
            Ok(Some(grade))
        );
    }
}
