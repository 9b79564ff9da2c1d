//! Editing a game while it is played, through the real watcher.

use std::fs;
use std::path::PathBuf;

use eframe::egui::Key;
use pasyans::ui::Request;
use pasyans_rules::{Move, Start};

use crate::fixtures::{COURT, KLONDIKE, Player, edit, won_game};
use crate::window::Window;

const BUILDS: &str = "fits && card.rank == top.rank - 1";
const VETO: &str = "\nfn allows(table, move) { if move.is_click { \"No drawing today\" } else { true } }";

/// A copy of Kings Court, with the first moves of its winning record made.
pub fn own_game(made: usize) -> (Window, PathBuf) {
    let player = Player::new();
    let folder = player.copy_game("mine", COURT);
    let won = won_game(COURT);
    let Start::Deal(deal) = *won.start() else { panic!("a numbered deal") };
    let request = Request::Deal { options: won.rules().options().clone(), number: Some(deal) };
    let mut window =
        Window::sized(&player, Some(("mine".into(), Some(request))), [1400.0, 900.0].into(), 1.0);
    won.moves()[..made].iter().for_each(|&mv| window.make(mv));
    window.settle();
    (window, folder)
}

fn can_draw(window: &Window) -> bool {
    window.game().rules().check(window.game().position(), Move::Click(window.pile("stock"))).is_ok()
}

#[test]
fn a_save_is_followed_however_the_editor_makes_it() {
    let (mut window, folder) = own_game(0);
    let script = folder.join("rules.rhai");
    let plain = fs::read_to_string(&script).unwrap();
    let savers: [&dyn Fn(&str); 4] = [
        &|text| fs::write(&script, text).unwrap(),
        &|text| {
            fs::write(folder.join(".rules.rhai.swp"), text).unwrap();
            fs::rename(folder.join(".rules.rhai.swp"), &script).unwrap();
        },
        &|text| {
            fs::write(&script, &text[..text.len() - 9]).unwrap();
            std::thread::sleep(std::time::Duration::from_millis(100));
            fs::write(&script, text).unwrap();
        },
        &|text| {
            fs::rename(&script, folder.join("rules.rhai~")).unwrap();
            fs::write(&script, text).unwrap();
        },
    ];
    for save in savers {
        save(&(plain.clone() + VETO));
        window.until("drawing is forbidden", |window| !can_draw(window));
        save(&plain);
        window.until("drawing is allowed", can_draw);
    }
}

#[test]
fn play_stands_before_a_move_that_became_illegal_and_goes_on_when_the_rule_is_back() {
    let (mut window, folder) = own_game(40);
    let all = window.moves();
    let first_built = all.iter().position(|text| text.contains(">tableau")).unwrap();
    edit(&folder.join("rules.rhai"), BUILDS, "false /* for now */");
    window.until_it_says(&format!("Move {}, {}, is no longer legal: ", first_built + 1, all[first_built]));
    assert_eq!(window.moves(), all[..first_built]);

    let mut window = Window::open(&window.quit());
    edit(&folder.join("rules.rhai"), "false /* for now */", BUILDS);
    window.until("the moves are back", |window| window.moves() == all);
    window.control(Key::N);
    assert_eq!(window.player.attempts(), [], "a deal played across an edit is not counted");
}

#[test]
fn a_changed_opening_is_dealt_afresh_under_the_same_number() {
    let (mut window, folder) = own_game(10);
    let start = window.game().start().clone();
    edit(&folder.join("game.toml"), "deal = 4", "deal = 5");
    window.until_it_says("The opening has changed");
    assert_eq!(
        (window.game().start(), window.moves().len(), window.cards("tableau1").split(' ').count()),
        (&start, 0, 5)
    );
    edit(&folder.join("game.toml"), "deal = 5", "deal = 4");
    window.until("the moves are back", |window| window.moves().len() == 10);
}

#[test]
fn a_broken_save_shows_its_line_and_leaves_the_last_good_rules_in_play() {
    let (mut window, folder) = own_game(5);
    for (file, good, bad, cause) in [
        ("rules.rhai", BUILDS, "fits && card.rnak == 1", "did you mean `rank`?"),
        ("rules.rhai", BUILDS, "loop { fits = !fits; }", "steps"),
        ("game.toml", "count = 10", "count = 1000000", "limit of 200 piles"),
    ] {
        edit(&folder.join(file), good, bad);
        window.until_it_says(cause);
        window.assert_says(&format!("mine/{file}, line "));
        window.assert_says(if cause == "steps" { "fn tableau_builds" } else { bad });
        window.tap(Key::D);
        edit(&folder.join(file), bad, good);
        window.until("the fault is gone", |window| !window.says(cause));
    }
    assert_eq!(window.moves().len(), 8);
}

#[test]
fn a_hook_that_fails_in_play_leaves_the_game_intact() {
    let (mut window, folder) = own_game(0);
    edit(&folder.join("rules.rhai"), "// A space", "fn after_move(table, move) { loop { } }\n// A space");
    window.until_it_says("reloaded");
    let before = window.game().position().clone();
    window.tap(Key::D);
    window.assert_says("endless loop");
    assert_eq!(window.game().position(), &before);
}

#[test]
fn a_variant_follows_an_edit_of_the_game_that_it_extends_and_of_its_help_page() {
    let player = Player::new();
    let parent = player.copy_game("parent", KLONDIKE);
    let child = player.home().plugins().join("child");
    fs::create_dir(&child).unwrap();
    fs::write(child.join("game.toml"), "extends = 'parent'").unwrap();
    let mut window = Window::on_deal(&player, "child", 1);
    window.tap(Key::F1);
    fs::write(parent.join("rules.rhai"), VETO).unwrap();
    window.until("drawing is forbidden", |window| !can_draw(window));
    fs::write(child.join("help.md"), "Mind the *gap*.").unwrap();
    window.until_it_says("Mind the gap.");
}

#[test]
fn a_folder_opened_by_its_path_is_watched_too_and_is_returned_to() {
    let (player, elsewhere) = (Player::new(), Player::new());
    let folder = elsewhere.copy_game("outside", KLONDIKE);
    let mut window = Window::open(&player.with(|settings| settings.last_game = folder.display().to_string()));
    assert_eq!(window.game().rules().id(), "outside");
    fs::write(folder.join("rules.rhai"), VETO).unwrap();
    window.until("drawing is forbidden", |window| !can_draw(window));
}

#[test]
fn plugin_folders_come_and_go_in_the_open_browser_and_an_override_is_marked() {
    let mut window = Window::on_deal(&Player::new(), COURT, 1);
    window.control(Key::G);
    window.type_text("aardvark");
    let folder = window.player.copy_game("aardvark", KLONDIKE);
    window.until("it is listed", |window| window.tiles() == ["Aardvark"]);
    fs::remove_dir_all(folder).unwrap();
    window.until("it is gone", |window| window.tiles().is_empty());

    window.tap(Key::Escape);
    let own = window.player.copy_game(COURT, COURT);
    window.until_it_says("yours, overriding the bundled game");
    fs::write(own.join("rules.rhai"), VETO).unwrap();
    window.until("drawing is forbidden", |window| !can_draw(window));
    fs::remove_dir_all(own).unwrap();
    window.until("the bundled game is back", can_draw);
}

#[test]
fn a_save_outlives_a_change_of_its_rules_and_the_loss_of_its_plugin() {
    let (window, folder) = own_game(40);
    let position = window.game().rules().snapshot(window.game().position());
    let player = window.quit();
    let save = fs::read(player.save_file("mine")).unwrap();

    let away = player.folder().join("away");
    fs::rename(&folder, &away).unwrap();
    Window::open(&player).assert_says("“mine” is no longer there. Its save is kept.");
    assert_eq!(fs::read(player.save_file("mine")).unwrap(), save);

    edit(&away.join("rules.rhai"), BUILDS, "false");
    fs::rename(&away, &folder).unwrap();
    let window = Window::open(&player.clone().with(|settings| settings.last_game = "mine".into()));
    window.assert_says("Play goes on from your position");
    assert_eq!(window.game().rules().snapshot(window.game().position()), position);
    assert_eq!(fs::read(player.save_file("mine").with_extension("toml.old-rules-1")).unwrap(), save);
}

#[test]
fn a_save_whose_moves_outlast_a_change_of_its_rules_resumes_whole_and_the_player_is_told() {
    let (window, folder) = own_game(40);
    let player = window.quit();
    edit(&folder.join("rules.rhai"), BUILDS, &format!("({BUILDS})"));
    let mut window = Window::open(&player);
    window.assert_says("Your moves still stand");
    assert_eq!(window.moves().len(), 40);
    window.control(Key::N);
    assert_eq!(player.attempts(), []);
}

#[cfg(feature = "wasm")]
#[test]
fn a_compiled_plugin_is_opened_and_reloaded_like_a_script() {
    /// `(module (func (export "pasyans_interface_1")))`, and an empty section that makes it another file.
    const MODULE: &[u8] = b"\0asm\x01\0\0\0\x01\x04\x01\x60\0\0\x03\x02\x01\0\x07\x17\x01\x13pasyans_interface_1\0\0\x0a\x04\x01\x02\0\x0b";
    const REMARK: &[u8] = b"\0\x01\0";
    let player = Player::new();
    let folder = player.home().plugins().join("compiled");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("game.toml"), "extends = 'kings-court'").unwrap();
    fs::write(folder.join("rules.wasm"), MODULE).unwrap();
    let mut window = Window::open(&player);
    window.switch_to("compiled");
    window.play("stock");

    fs::write(folder.join("rules.wasm"), "no module").unwrap();
    window.until_it_says("There is a fault in compiled/rules.wasm");
    fs::write(folder.join("rules.wasm"), [MODULE, REMARK].concat()).unwrap();
    window.until_it_says("The rules are reloaded.");
    assert_eq!((window.game().rules().id(), window.moves().len()), ("compiled", 1));
}

#[test]
fn an_opening_edited_between_two_runs_is_dealt_afresh_and_kept_moves_come_back() {
    let rows = |window: &Window| window.cards("tableau1").split(' ').count();
    for made in [0, 10] {
        let (mut window, folder) = own_game(made);
        let start = window.game().start().clone();
        edit(&folder.join("game.toml"), "deal = 4", "deal = 5");
        window.until_it_says("The opening has changed");
        let player = window.quit();
        edit(&folder.join("game.toml"), "deal = 5", "deal = 6");
        let window = Window::open(&player);
        assert_eq!((window.game().start(), rows(&window)), (&start, 6));
        window.quit();
        edit(&folder.join("game.toml"), "deal = 6", "deal = 4");
        let window = Window::open(&player);
        assert_eq!((window.game().start(), window.moves().len()), (&start, made));
    }
}

#[test]
fn a_game_that_failed_to_open_does_not_hold_up_the_reload_of_the_one_on_the_table() {
    let (mut window, folder) = own_game(0);
    fs::write(window.player.copy_game("torn", COURT).join("rules.rhai"), "fn (").unwrap();
    window.control(Key::G);
    window.type_text("torn");
    window.until("it is listed", |window| window.tiles() == ["Torn"]);
    window.tap(Key::Enter);
    window.until_it_says("torn/rules.rhai");
    fs::write(folder.join("rules.rhai"), VETO).unwrap();
    window.until("drawing is forbidden", |window| !can_draw(window));
}

#[test]
fn a_win_that_an_edit_made_is_not_counted_and_goes_with_the_edit() {
    const WON: &str = "fn won(table) { true }\n// A space";
    let (mut window, folder) = own_game(0);
    edit(&folder.join("rules.rhai"), "// A space", WON);
    window.until_it_says("You won!");
    edit(&folder.join("rules.rhai"), WON, "// A space");
    window.until("the win is gone", |window| !window.app().session().has_won());
    assert_eq!(window.player.attempts(), []);
}

#[test]
fn a_deal_stays_counted_across_an_edit_of_comments_words_pictures_and_places() {
    for is_open in [true, false] {
        let (window, folder) = own_game(10);
        let player = window.player.clone();
        let window = is_open.then_some(window);
        fs::write(folder.join("a.svg"), "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1'/>")
            .unwrap();
        edit(&folder.join("rules.rhai"), "// A space", "/* New */\n\n// Any space");
        edit(&folder.join("game.toml"), "at = [0, 0]", "at = [0, 0.1]\nempty_art = 'a.svg'\nlabel = 'Talon'");
        let mut window = window.unwrap_or_else(|| Window::open(&player));
        window.until_it_says("Talon");
        assert!(!window.says("stays out of the statistics"));
        window.control(Key::N);
        assert_eq!(player.attempts().iter().map(|attempt| attempt.moves).collect::<Vec<_>>(), [10]);
    }
}

#[cfg(unix)]
#[test]
fn the_game_asked_for_last_is_the_one_that_stays_on_the_table() {
    let (mut window, _) = own_game(3);
    // Opening it waits at this save, as on a slow disk, until the pipe's other end is opened.
    window.player.copy_game("slow", COURT);
    let pipe = window.player.save_file("slow~2");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    for name in ["slow", "mine"] {
        window.key(eframe::egui::Modifiers::COMMAND, Key::G);
        window.frame([]);
        window.frame([eframe::egui::Event::Text(name.into())]);
        window.until("it is listed", |window| window.tiles().iter().any(|tile| tile.to_lowercase() == name));
        window.key(Default::default(), Key::Enter);
    }
    fs::write(pipe, "").unwrap();
    window.settle();
    assert_eq!((window.game().rules().id(), window.moves().len()), ("mine", 3));
}
