//! Choosing options, and what is offered to one who has not.

use std::fs;

use eframe::egui::Key;

use crate::fixtures::{COURT, Player, edit, record};
use crate::window::Window;

fn value(window: &Window, option: &str) -> String {
    window.game().rules().options()[option].to_string()
}

/// One whose game `mine` recommends two redeals, where the default is one.
fn player_with_a_recommendation() -> Player {
    let player = Player::new().with(|settings| settings.last_game = "mine".into());
    edit(
        &player.copy_game("mine", COURT).join("game.toml"),
        "values = [1, 0,",
        "recommended = 2\nvalues = [1, 0,",
    );
    player
}

#[test]
fn a_recommended_value_is_dealt_until_the_player_chooses() {
    let mut window = Window::open(&player_with_a_recommendation());
    assert_eq!(value(&window, "redeals"), "2");
    window.press(&format!("Deal {}", window.app().session().deal().unwrap()));
    window.press("1");
    window.press("Deal");
    window.control(Key::N);
    assert_eq!(value(&window, "redeals"), "1");
    let player = window.quit();
    fs::remove_file(player.save_file("mine")).unwrap();
    assert_eq!(value(&Window::open(&player), "redeals"), "1");
}

#[test]
fn a_record_and_a_command_keep_the_default_and_are_no_choice() {
    let player = player_with_a_recommendation();
    let openers: [fn(&Player) -> Window; 2] = [
        |player| Window::on_record(player, record("game = 'mine'\ndeal = 1")),
        |player| Window::on_deal(player, "mine", 1),
    ];
    for open in openers {
        let mut window = Window::open(&open(&player).quit());
        assert_eq!(value(&window, "redeals"), "1");
        window.control(Key::N);
        assert_eq!(value(&window, "redeals"), "2");
    }
}

#[test]
fn numbers_are_listed_in_rising_order_and_words_after_them() {
    let mut window = Window::on_deal(&Player::new(), COURT, 1);
    window.press("Deal 1");
    let mut listed = window.texts();
    listed.retain(|text| ["0", "1", "2", "Unlimited"].contains(&text.as_str()));
    assert_eq!(listed, ["0", "1", "2", "Unlimited"]);
}

#[test]
fn no_help_page_sends_the_player_to_the_settings_for_an_option() {
    let library = Player::new().library();
    let mut pointers = 0;
    for plugin in library.entries().map(|entry| library.plugin(&entry.id).unwrap()) {
        for (language, settings) in [("en", "settings"), ("ru", "настройк")] {
            let page = plugin
                .help(language)
                .unwrap()
                .unwrap()
                .text()
                .split_whitespace()
                .collect::<Vec<_>>()
                .join(" ");
            assert!(!page.to_lowercase().contains(settings), "{} in {language}", plugin.id());
            for dialog in page.split("окне «").skip(1).filter_map(|rest| rest.split('»').next()) {
                assert!(
                    include_str!("../../host/assets/words/ru.ftl")
                        .contains(&format!("choose-deal = {dialog}…"))
                );
                pointers += 1;
            }
        }
    }
    assert!(pointers > 0);
}

#[test]
fn eagle_wing_and_casket_are_offered_under_their_published_rules() {
    for (game, pile) in [("eagle-wing", "trunk"), ("casket", "jewels")] {
        let face_down = |window: &Window| window.cards(pile).matches('<').count();
        let player = Player::new().with(|settings| settings.last_game = game.into());
        assert_eq!(face_down(&Window::open(&player)), 13);
        assert_eq!(face_down(&Window::on_deal(&player, game, 1)), 12);
    }
}
