//! Tables that are arranged for a screen.

use emath::Rect;
use pasyans_art::{Look, Scene, still_scene};
use pasyans_rules::Game;
use serde_json::Value;

use crate::catalogue::first_deal;
use crate::support::Desk;

const PHONE: [u32; 2] = [390, 700];

fn place(scene: &Scene, game: &Game, name: &str) -> Rect {
    scene
        .pile(game.rules().layout().pile_named(name).unwrap())
        .place
}

#[test]
fn every_table_fits_and_no_pile_lies_on_another_that_did_not() {
    let (mut narrow, mut games) = (Vec::new(), 0);
    for id in pasyans_app::bundled::ids() {
        let game = first_deal(id);
        let (rules, layout) = (game.rules(), game.rules().layout());
        let ways = [
            (PHONE, false, false),
            (PHONE, true, true),
            ([780, 320], false, false),
            ([768, 940], true, false),
        ];
        for (size, mirrored, has_low_stock) in ways {
            let scene = still_scene(
                &game,
                &Look {
                    mirrored,
                    has_low_stock,
                    ..Look::default()
                },
                size,
            );
            let table =
                Rect::from_min_size(Default::default(), size.map(|side| side as f32).into());
            for (pile, view) in scene.seen_piles() {
                let name = format!("{id} {size:?} {}", layout.pile(pile).name);
                assert!(table.contains_rect(view.bounds()), "{name}");
                let is_meant = |other| {
                    layout.group_of(pile).covers
                        && layout.group_of(pile).name == layout.group_of(other).name
                };
                let mut earlier = scene.seen_piles().take_while(|(other, _)| *other != pile);
                let under = earlier.find(|(other, under)| {
                    !is_meant(*other)
                        && under
                            .bounds()
                            .shrink(4.0)
                            .intersects(view.bounds().shrink(4.0))
                });
                assert_eq!(
                    under.map(|(other, _)| &layout.pile(other).name),
                    None,
                    "{name}"
                );
            }
        }
        let scene = still_scene(&game, &Look::default(), PHONE);
        for (pile, view) in scene.piles() {
            let open = Vec::from_iter(
                view.open_cards(rules, game.position(), pile)
                    .map(|index| view.cards[index].min),
            );
            assert!(
                open.windows(2)
                    .all(|pair| pair[0].distance(pair[1]) >= 12.0),
                "{id}"
            );
        }
        narrow.extend((scene.card_pixels[0] < 34).then_some(id));
        games += 1;
    }
    assert!(20 * narrow.len() <= games, "{narrow:?}");
}

#[test]
fn the_first_three_games_have_large_cards_on_a_phone() {
    for (id, least) in [
        ("twelve-sleeping-maidens", 54),
        ("double-klondike", 38),
        ("kings-court", 35),
    ] {
        assert!(
            still_scene(&first_deal(id), &Look::default(), PHONE).card_pixels[0] >= least,
            "{id}"
        );
    }
}

#[test]
fn rows_that_are_rules_stay_rows() {
    for (id, first, last, next) in [
        ("gaps", 1, 13, 14),
        ("monte-carlo", 1, 5, 6),
        ("poker-squares", 1, 5, 6),
    ] {
        let game = first_deal(id);
        let scene = still_scene(&game, &Look::default(), PHONE);
        let group = game
            .rules()
            .layout()
            .groups()
            .iter()
            .max_by_key(|group| group.piles().len())
            .unwrap();
        let [first, last, next] = [first, last, next]
            .map(|number| place(&scene, &game, &format!("{}{number}", group.name)));
        assert!(
            first.top() == last.top() && first.left() == next.left() && first.top() < next.top(),
            "{id}"
        );
    }
}

#[test]
fn the_stock_can_stand_below_the_columns() {
    for id in ["klondike", "double-klondike", "spider"] {
        let game = first_deal(id);
        let scene = still_scene(
            &game,
            &Look {
                has_low_stock: true,
                ..Look::default()
            },
            PHONE,
        );
        assert!(place(&scene, &game, "stock").top() > 550.0, "{id}");
    }
}

#[test]
fn upright_places_are_used_until_a_variant_outgrows_them() {
    let desk = Desk::new();
    let places = |manifest: &str, size: &str| -> Value {
        desk.write("mine/game.toml", manifest);
        serde_json::from_str(
            &desk
                .run(&format!("render ./mine --deal 1 --size {size} --json"))
                .ok(),
        )
        .unwrap()
    };
    let is_below = |places: &Value| {
        let top = |pile: &str| places["piles"][pile][0]["at"][1].as_f64().unwrap();
        top("waste") > top("tableau1")
    };
    let golf = "extends = 'golf'\npiles.tableau.upright = [0, 1.2]\npiles.stock.upright = [0, 0]\npiles.waste.upright = [1, 0]";
    assert_eq!(
        ["390x700", "1280x800"].map(|size| is_below(&places(golf, size))),
        [false, true]
    );

    let more = places(
        "extends = 'double-klondike'\npiles.foundation.count = 9",
        "390x700",
    );
    assert_eq!(more["piles"]["foundation9"], Value::Array(Vec::new()));
    desk.write(
        "mine/game.toml",
        "extends = 'golf'\npiles.tableau.upright = [[0, 0], [1, 0]]",
    );
    desk.run("render ./mine --json")
        .says(1, &["game.toml:2", "`upright`"]);
}

#[test]
fn small_cards_are_taller_only_where_that_costs_no_width() {
    let shape = |id, size| {
        let [width, height] = still_scene(&first_deal(id), &Look::default(), size).card_pixels;
        (10.0 * f64::from(height) / f64::from(width)).round()
    };
    assert_eq!(shape("spider", PHONE), 17.0);
    assert_eq!(
        [
            shape("spider", [700, 390]),
            shape("spider", [1280, 800]),
            shape("twelve-sleeping-maidens", [390, 500])
        ],
        [14.0; 3]
    );
}

#[test]
fn a_picture_has_the_captions() {
    let desk = Desk::new();
    let rendered = |caption: &str| {
        desk.write("mine/game.toml", "extends = 'golf'");
        desk.write(
            "mine/rules.rhai",
            format!("fn waste_caption(table, waste) {{ {caption} }}"),
        );
        desk.run("render ./mine --deal 1 --size 400x300 --out a.png")
            .ok();
        std::fs::read(desk.path("a.png")).unwrap()
    };
    let [none, one, other] = ["", "\"+1\"", "\"+2\""].map(rendered);
    assert!(none != one && one != other);
}

#[test]
fn a_waste_stands_beside_its_stock_on_a_small_phone() {
    for id in ["tripeaks", "pyramid", "golf"] {
        let game = first_deal(id);
        let scene = still_scene(&game, &Look::default(), [360, 500]);
        let [stock, waste] = ["stock", "waste"].map(|name| place(&scene, &game, name));
        assert!(
            stock.top() == waste.top() && (waste.left() - stock.right()).abs() < stock.width(),
            "{id}"
        );
    }
}
