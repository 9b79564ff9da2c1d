//! `train`, and the file that it writes.

use std::fs;

use crate::support::Desk;

const FILE: &str = "heaps/learned.bin";

/// Seven cards go home in order, by way of two heaps.
fn desk() -> Desk {
    let desk = Desk::new();
    desk.write(
        "heaps/game.toml",
        "suits = 'S'\nranks = 'A 2 3 4 5 6 7'\n[piles]\nstock = { at = [0, 0], draws_to = 'waste' }\n\
         waste = { at = [1, 0], capacity = 1 }\nhome = { at = [2, 0], goal = true, lift = 'none' }\n\
         heap = { count = 2, at = [0, 1], takes_from = ['waste'] }\n",
    );
    desk.write(
        "heaps/rules.rhai",
        "fn home_starts(card) { card.rank == ACE }\nfn home_builds(card, top) { card.rank == top.rank + 1 }\n\
         fn heap_starts(card) { true }\nfn heap_builds(card, top) { true }\n",
    );
    desk
}

fn rate(out: &str, which: &str) -> u32 {
    let line = out
        .lines()
        .find_map(|line| line.strip_prefix(which))
        .unwrap();
    line.split('%').next().unwrap().trim().parse().unwrap()
}

#[test]
fn what_is_learned_is_kept_and_used_but_not_when_damaged_or_of_other_rules() {
    let desk = desk();
    let play = || desk.run("selfplay ./heaps --deal 1..30 --effort 0 --json");
    let moves = |out: String| {
        Vec::from_iter(
            out.lines()
                .map(|line| line.split("seconds").next().unwrap().to_owned()),
        )
    };
    let untaught = moves(play().out);

    let out = desk
        .run("train ./heaps --games 5000 --threads 1")
        .says(0, &["100%"]);
    assert!(rate(&out, "after:") > rate(&out, "before:"), "{out}");
    let (learned, taught) = (fs::read(desk.path(FILE)).unwrap(), play());
    assert!(!taught.err.contains("warning") && moves(taught.out) != untaught);
    fs::remove_file(desk.path(FILE)).unwrap();
    desk.run("train ./heaps --games 5000 --threads 2")
        .says(0, &[]);
    assert!(fs::read(desk.path(FILE)).unwrap() == learned);

    desk.run("train ./heaps --games 1")
        .says(0, &["earlier does no worse"]);
    assert!(fs::read(desk.path(FILE)).unwrap() == learned);

    desk.append("heaps/rules.rhai", "// A comment is no rule.\n");
    assert!(!play().err.contains("warning"));

    let mut flipped = learned.clone();
    flipped[100] ^= 1;
    for damaged in [&flipped[..], &learned[..learned.len() / 2], &[]] {
        desk.write(FILE, damaged);
        assert_eq!(
            moves(play().says(0, &["warning", "learned.bin", "damaged"])),
            untaught
        );
    }

    desk.write(FILE, learned);
    desk.write(
        "heaps/game.toml",
        desk.read("heaps/game.toml")
            .replace("count = 2", "count = 3"),
    );
    play().says(0, &["warning", "other rules"]);
    desk.run("check heaps").says(0, &["warning", "other rules"]);
}

#[test]
fn a_link_and_a_copy_leave_out_what_was_learned() {
    let desk = desk();
    let link = desk.run("link ./heaps --deal 1").out;
    desk.write(FILE, [7; 100]);
    assert!(!link.is_empty() && desk.run("link ./heaps --deal 1").out == link);
    desk.run("new copy --from ./heaps --dir .").says(0, &[]);
    assert!(desk.path("copy/game.toml").exists() && !desk.path("copy/learned.bin").exists());
}

#[test]
fn what_is_learned_serves_other_options_only_if_it_was_tried_there() {
    let desk = desk();
    desk.append(
        "heaps/game.toml",
        "[options.heaps]\nvalues = [2, 3, 4]\nsets = 'piles.heap.count'\n",
    );
    let play = |heaps: u32| {
        let out = desk
            .run(&format!(
                "selfplay ./heaps -o heaps={heaps} --deal 1..30 --effort 0 --json"
            ))
            .out;
        Vec::from_iter(
            out.lines()
                .map(|line| line.split("seconds").next().unwrap().to_owned()),
        )
    };
    let untaught = [play(3), play(4)];
    let out = desk
        .run("train ./heaps --games 5000 --also heaps=3")
        .says(0, &[]);
    assert!(out.contains("with heaps=3: before, "), "{out}");
    assert!(play(3) != untaught[0] && play(4) == untaught[1], "{out}");
    desk.run("train ./heaps --also heaps=9").says(1, &["heaps"]);
}
