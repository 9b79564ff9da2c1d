//! Players' own faces, backs and felts, and those that a game suggests.

use std::fs;
use std::sync::Arc;

use pasyans::home::Home;
use pasyans_art::{Look, Picture, Pixmap, rasterise_svg};
use pasyans_pictures::{Artwork, Part};
use pasyans_rules::{Card, Plugin};

use crate::support::Desk;

const SUITS: [&str; 4] = ["club", "diamond", "heart", "spade"];

fn svg(size: [u32; 2], body: &str) -> String {
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}">{body}</svg>"#,
        size[0], size[1]
    )
}

fn filled([red, green, blue]: [u8; 3]) -> String {
    format!(r#"<rect width="9000" height="9000" fill="rgb({red},{green},{blue})"/>"#)
}

fn png(size: [u32; 2], colour: [u8; 3]) -> Vec<u8> {
    rasterise_svg(&svg(size, &filled(colour)), size)
        .encode_png()
        .unwrap()
}

/// Each card as its suit's place and its rank, which its colour tells too.
fn cards() -> impl Iterator<Item = (usize, u8, [u8; 3])> {
    (0..4).flat_map(|suit| (1..=13).map(move |rank| (suit, rank, [10 * rank, 50 * suit as u8, 7])))
}

fn word(rank: u8) -> String {
    ["jack", "queen", "king"]
        .get(usize::from(rank).wrapping_sub(11))
        .map_or(rank.to_string(), |word| (*word).to_owned())
}

fn pysol_set(kind: u8) -> Artwork {
    let files = cards().map(|(suit, rank, colour)| {
        (
            format!("set/{rank:02}{}.png", &SUITS[suit][..1]),
            png([73, 97], colour),
        )
    });
    let config = format!(
        "\u{feff}PySolFC solitaire cardset;4;.png;{kind};52;7\r\n\r\n123-mine;Мои карты\r\n73 97 8\r\n18 18 7 7\r\nback02.png\r\n"
    );
    let others = [
        ("set/CONFIG.TXT", config.into_bytes()),
        ("set/back01.png", png([73, 97], [1, 1, 1])),
        ("set/back02.png", png([73, 97], [2, 200, 2])),
        ("set/shadow01.png", b"unread".to_vec()),
        ("__MACOSX/set/._01c.png", b"unread".to_vec()),
    ];
    Artwork(
        files
            .chain(others.map(|(name, bytes)| (name.to_owned(), bytes)))
            .collect(),
    )
}

fn write_all(desk: &Desk, files: &Artwork) {
    files
        .0
        .iter()
        .for_each(|(name, bytes)| desk.write(name, bytes));
}

fn kept(desk: &Desk, part: Part) -> Vec<Artwork> {
    let home = Home::at(&desk.path("home"));
    let names = home
        .art_names()
        .into_iter()
        .filter(|name| name.part == part);
    names
        .map(|name| Artwork::from_zip(&home.read_art(&name).unwrap(), |_| true).unwrap())
        .collect()
}

fn colour_at(picture: &Pixmap, x: u32, y: u32) -> [u8; 3] {
    let pixel = picture.pixel(x, y).unwrap();
    [pixel.red(), pixel.green(), pixel.blue()]
}

#[track_caller]
fn assert_each_card_has_its_picture(desk: &Desk) {
    let [faces] = &kept(desk, Part::Faces)[..] else {
        panic!("not one set")
    };
    let look = Look {
        own_faces: Some(Arc::new(faces.clone())),
        ..Look::default()
    };
    let plugin = Plugin::load(pasyans_app::bundled::folder("golf").unwrap(), &|_, _| {
        Err(String::new())
    })
    .unwrap();
    for (suit, rank, colour) in cards() {
        let card = Card::new(
            pasyans_rules::Rank::new(rank).unwrap(),
            pasyans_rules::Suit::ALL[suit],
        );
        let picture = Picture::Face(card).rasterise(&plugin, &look, [50, 70]);
        for [x, y] in [[6, 6], [43, 63]] {
            assert!(
                colour_at(&picture, x, y)
                    .iter()
                    .zip(colour)
                    .all(|(own, wanted)| own.abs_diff(wanted) <= 2),
                "{card}"
            );
        }
        assert_eq!(
            picture.pixel(0, 0).unwrap().alpha(),
            0,
            "its corners are round"
        );
    }
}

#[test]
fn a_pysol_set_is_read_as_a_folder_a_zip_or_any_of_its_files_and_is_kept_once() {
    let desk = Desk::new();
    write_all(&desk, &pysol_set(1));
    desk.write("Set.ZIP", pysol_set(1).to_zip());
    for path in ["set", "Set.ZIP", "set/CONFIG.TXT", "set/07h.png"] {
        let said = desk.run(&format!("add-art faces {path}")).ok();
        assert!(
            said.contains("faces “Мои карты”") && said.contains("back “Мои карты”"),
            "{said}"
        );
    }
    assert_each_card_has_its_picture(&desk);
    let back = Pixmap::decode_png(kept(&desk, Part::Back)[0].get(Artwork::BACK).unwrap()).unwrap();
    assert_eq!(colour_at(&back, 9, 9), [2, 200, 2]);
}

#[test]
fn a_kpat_deck_is_cut_into_its_cards_wherever_their_groups_have_moved_them() {
    let desk = Desk::new();
    let card = |(suit, rank, [red, green, blue]): (usize, u8, [u8; 3])| {
        let shape = format!(r#"<rect width="50" height="70" fill="rgb({red},{green},{blue})"/>"#);
        format!(
            r#"<g id="{}_{}" transform="translate({} {})">{shape}</g>"#,
            word(rank),
            SUITS[suit],
            60 * u32::from(rank),
            80 * suit
        )
    };
    let body = format!(
        r#"<text>By me</text><g transform="translate(30 -9) scale(2)">{}</g>"#,
        String::from_iter(cards().map(card))
    );
    desk.write("deck/mine.svg", svg([100, 100], &body));
    desk.write("deck/queen-of-hearts.svg", svg([1, 1], ""));
    desk.write(
        "deck/index.desktop",
        "[KDE Backdeck]\nName[ru]=Моя\nName=My deck\nSVG=mine.svg\n",
    );
    for path in ["deck", "deck/index.desktop", "deck/mine.svg"] {
        assert!(
            desk.run(&format!("add-art faces {path}"))
                .ok()
                .contains("“My deck”")
        );
    }
    assert_each_card_has_its_picture(&desk);

    let desk = Desk::new();
    desk.write(
        "defined.svg",
        svg(
            [100, 100],
            &format!("<defs>{}</defs>", String::from_iter(cards().map(card))),
        ),
    );
    desk.run("add-art faces defined.svg").ok();
    assert_each_card_has_its_picture(&desk);
}

#[test]
fn a_folder_of_drawings_is_read() {
    let desk = Desk::new();
    for (suit, rank, colour) in cards() {
        desk.write(
            &format!("mine/{}_of_{}s.svg", word(rank), SUITS[suit]),
            svg([500, 726], &filled(colour)),
        );
    }
    desk.run("add-art faces mine").ok();
    assert_each_card_has_its_picture(&desk);
}

#[test]
fn a_photograph_is_cut_to_a_back_and_a_bright_felt_is_dimmed() {
    let desk = Desk::new();
    desk.write("snow.png", png([2000, 1000], [250, 250, 250]));
    desk.run("add-art back snow.png").ok();
    desk.run("add-art felt snow.png").ok();
    let picture = |part, name| Pixmap::decode_png(kept(&desk, part)[0].get(name).unwrap()).unwrap();
    let (back, felt) = (
        picture(Part::Back, Artwork::BACK),
        picture(Part::Felt, Artwork::FELT),
    );
    assert_eq!(
        [back.width(), back.height(), felt.width(), felt.height()],
        [400, 560, 1600, 800]
    );
    assert!(colour_at(&felt, 5, 5)[0].abs_diff(125) <= 1);
}

#[test]
fn what_is_faulty_or_too_large_is_refused_with_its_file_and_cause_and_nothing_is_kept() {
    let desk = Desk::new();
    let changed = |change: &dyn Fn(&mut Artwork)| {
        let mut set = pysol_set(1);
        change(&mut set);
        set.to_zip()
    };
    let with = |name: &str, bytes: Vec<u8>| {
        changed(&|set| drop(set.0.insert(name.to_owned(), bytes.clone())))
    };
    let drawing = |body: &str| svg([50, 70], body).into_bytes();
    let cases: [(&str, &str, Vec<u8>, &[&str]); 14] = [
        (
            "faces",
            "a.zip",
            changed(&|set| set.0.retain(|name, _| !name.contains("12h"))),
            &["a.zip", "lacks 1 of the 52 cards: QH"],
        ),
        (
            "faces",
            "a.zip",
            with("set/05s.png", b"torn".to_vec()),
            &["05s.png", "cannot be read"],
        ),
        (
            "faces",
            "a.zip",
            with("set/QH.png", png([5, 7], [0; 3])),
            &["12h.png", "QH.png is of the same card"],
        ),
        (
            "faces",
            "a.zip",
            with("other/QH.png", png([5, 7], [0; 3])),
            &["several sets"],
        ),
        ("faces", "a.zip", pysol_set(3).to_zip(), &["usual pack"]),
        (
            "faces",
            "a.zip",
            with("set/05s.png", vec![0; 65 << 20]),
            &["64 MiB"],
        ),
        (
            "faces",
            "a.zip",
            b"PK".to_vec(),
            &["a.zip", "cannot be read"],
        ),
        ("faces", "a.svg", drawing(&filled([0; 3])), &["No cards"]),
        (
            "felt",
            "a.png",
            png([6001, 1], [0; 3]),
            &["a.png", "6000 pixels"],
        ),
        ("felt", "a.txt", b"green".to_vec(), &["no SVG, PNG"]),
        (
            "back",
            "a.svg",
            drawing(&["<g>".repeat(5000), "</g>".repeat(5000)].concat()),
            &["deeper than 64"],
        ),
        (
            "back",
            "a.svg",
            drawing("<image href='a.png'/>"),
            &["linked"],
        ),
        (
            "back",
            "a.svg",
            drawing("<text>Mine</text>"),
            &["text into paths"],
        ),
        ("back", "a.svg", drawing(""), &["shows nothing"]),
    ];
    for (part, name, bytes, words) in cases {
        desk.write(name, bytes);
        desk.run(&format!("add-art {part} {name}")).says(1, words);
    }
    desk.run("add-art felt nowhere.png")
        .says(1, &["nowhere.png"]);
    assert_eq!(Home::at(&desk.path("home")).art_names(), []);
}

#[test]
fn a_game_suggests_its_felt_and_back_by_name_or_by_file() {
    let desk = Desk::new();
    let rendered = |keys: &str| {
        desk.write("mine/game.toml", format!("extends = 'golf'\n{keys}"));
        desk.run("render ./mine --deal 1 --size 400x300 --out a.png")
            .ok();
        Pixmap::decode_png(&fs::read(desk.path("a.png")).unwrap()).unwrap()
    };
    let [red, green, _] = colour_at(&rendered("felt = 'Wine'"), 0, 0);
    assert!(red > 2 * green);
    desk.write("mine/cloth.svg", svg([9, 9], &filled([9, 8, 7])));
    desk.write("mine/back.svg", svg([5, 7], &filled([201, 2, 203])));
    let own = rendered("felt = 'cloth.svg'\nback = 'back.svg'");
    assert_eq!(colour_at(&own, 0, 0), [9, 8, 7]);
    assert!(
        own.pixels()
            .iter()
            .any(|pixel| [pixel.red(), pixel.green(), pixel.blue()] == [201, 2, 203])
    );

    for (keys, words) in [
        ("felt = 'velvet'", ["unknown felt `velvet`", "`wine`"]),
        ("back = 'gone.svg'", ["no SVG file", "gone.svg"]),
    ] {
        desk.write("mine/game.toml", format!("extends = 'golf'\n{keys}"));
        desk.run("check ./mine")
            .says(1, &["game.toml:2", words[0], words[1]]);
    }
}
