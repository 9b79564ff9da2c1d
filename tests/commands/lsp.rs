//! The language server, on its own streams and under a real editor.

use std::process::Command;

use serde_json::{Value, json};

use crate::support::{Desk, Ran, repository};

const MANIFEST: &str = "[piles]\r\nstock = { at = [0, 0] }\r\nheap = { label = '🂡', at = [1, 0], count = 2, deal = 1 }\r\nhome = { at = [3, 0], count = 4, goal = true }\r\n";
const SCRIPT: &str = "fn home_starts(card) { true }\nfn home_builds(card, top) { card.suit == top.suit }\nfn heap_starts(card) { true }\n";

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("мои игры/base/game.toml", MANIFEST);
    desk.write("мои игры/base/rules.rhai", SCRIPT);
    desk.write(
        "мои игры/base/tests/first.toml",
        "deal = 1\nmoves = 'heap1>home heap2>heap1'\n",
    );
    desk.write(
        "мои игры/wide/game.toml",
        "extends = 'base'\npiles.heap.fan = 'down'\n",
    );
    desk
}

fn uri(desk: &Desk, file: &str) -> String {
    format!(
        "file://{}/%D0%BC%D0%BE%D0%B8%20%D0%B8%D0%B3%D1%80%D1%8B/{file}",
        desk.path("").display().to_string().trim_end_matches('/')
    )
}

fn framed(body: impl ToString) -> String {
    format!(
        "Content-Length: {}\r\n\r\n{}",
        body.to_string().len(),
        body.to_string()
    )
}

fn request(id: u32, method: &str, params: Value) -> String {
    framed(json!({ "jsonrpc": "2.0", "id": id, "method": method, "params": params }))
}

fn news(event: &str, params: Value) -> String {
    framed(
        json!({ "jsonrpc": "2.0", "method": format!("textDocument/did{event}"), "params": params }),
    )
}

/// What the server sends between its first answer and its last.
fn session(desk: &Desk, messages: &[String]) -> Vec<Value> {
    let input = [
        request(0, "initialize", json!({})),
        messages.concat(),
        request(99, "shutdown", Value::Null),
        framed(json!({ "method": "exit" })),
    ];
    let out = desk.pipe(&input.concat(), "lsp").ok();
    let bodies = out
        .split("Content-Length: ")
        .skip(2)
        .map(|message| serde_json::from_str(message.split_once("\r\n\r\n").unwrap().1).unwrap());
    bodies.take_while(|body: &Value| body["id"] != 99).collect()
}

#[test]
fn a_malformed_message_gets_an_error_and_the_server_goes_on() {
    let desk = desk();
    let hover = json!({ "textDocument": { "uri": uri(&desk, "base/game.toml") }, "position": { "line": 1, "character": 11 } });
    let sent = session(
        &desk,
        &[
            framed("{ not json"),
            framed("[]"),
            framed(json!({ "id": 1 })),
            "Content-Length: 99999999999999\r\n\r\n{}".to_owned(),
            "Content-Length: many\r\n\r\n{}".to_owned(),
            request(2, "textDocument/nothing", Value::Null),
            request(3, "textDocument/hover", json!({ "position": "here" })),
            request(4, "textDocument/hover", hover),
        ],
    );
    let codes = Vec::from_iter(
        sent.iter()
            .map(|message| message["error"]["code"].as_i64().unwrap_or(0)),
    );
    assert_eq!(
        codes,
        [-32700, -32600, -32600, -32700, -32700, -32601, -32602, 0]
    );
    assert!(
        sent[7]["result"]["contents"]["value"]
            .as_str()
            .unwrap()
            .starts_with("**at**")
    );
}

#[test]
fn faults_follow_what_is_typed_also_into_a_variant_and_go_when_it_is_closed() {
    let desk = desk();
    let [base, wide] = ["base/game.toml", "wide/game.toml"].map(|file| uri(&desk, file));
    let pause = || request(1, "none", Value::Null);
    let sent = session(
        &desk,
        &[
            news(
                "Open",
                json!({ "textDocument": { "uri": wide, "text": desk.read("мои игры/wide/game.toml") } }),
            ),
            news(
                "Open",
                json!({ "textDocument": { "uri": base, "text": MANIFEST } }),
            ),
            pause(),
            news(
                "Change",
                json!({ "textDocument": { "uri": base }, "contentChanges": [{ "text": MANIFEST.replace("count", "cuont") }] }),
            ),
            pause(),
            news("Close", json!({ "textDocument": { "uri": base } })),
        ],
    );
    let last_of = |spell: &[Value], uri: &str| {
        spell
            .iter()
            .rfind(|message| message["params"]["uri"] == uri)
            .unwrap()["params"]["diagnostics"]
            .clone()
    };
    let spells = Vec::from_iter(sent.split(|message| message["id"] == 1));
    for spell in [spells[0], spells[2]] {
        assert_eq!(
            [last_of(spell, &base), last_of(spell, &wide)],
            [json!([]), json!([])]
        );
    }
    // The card in that line counts as two.
    assert_eq!(
        last_of(spells[1], &base)[0]["range"],
        json!({ "start": { "line": 2, "character": 36 }, "end": { "line": 2, "character": 41 } })
    );
    assert!(
        last_of(spells[1], &wide)[0]["message"]
            .as_str()
            .unwrap()
            .contains("base/game.toml:3: unknown key `cuont`")
    );
}

/// What an author does there, after the manual's set-up.
const IN_NEOVIM: &str = r#"
local function await(what, is_done) assert(vim.wait(60000, is_done), what) end
vim.cmd.edit('мои игры/base/rules.rhai')
await('the server', function() return #vim.lsp.get_clients({ bufnr = 0 }) > 0 end)
vim.api.nvim_buf_set_lines(0, 3, 3, false, { 'fn heap_builds(card, top) { top.rnak }' })
await('a fault', function() return #vim.diagnostic.get(0) > 0 end)
io.write(vim.diagnostic.get(0)[1].message, '\n')
vim.api.nvim_win_set_cursor(0, { 4, 32 })
local offers = vim.lsp.buf_request_sync(0, 'textDocument/completion', vim.lsp.util.make_position_params(0, 'utf-16'), 60000)
vim.lsp.util.apply_text_edits({ offers[1].result.items[1].textEdit }, vim.api.nvim_get_current_buf(), 'utf-16')
vim.cmd('4s/ }/ == card.rank + 1 }/')
await('no fault', function() return #vim.diagnostic.get(0) == 0 end)
vim.api.nvim_win_set_cursor(0, { 4, 4 })
vim.lsp.buf.rename('column')
await('the new name', function() return vim.fn.getline(4):find('column') ~= nil end)
vim.cmd.wall()
vim.lsp.buf.definition()
await('the manifest', function() return vim.fn.expand('%:t') == 'game.toml' end)
io.write(vim.fn.expand('<cword>'), '\n')
"#;

#[test]
#[ignore = "needs Neovim 0.11, on the PATH or in NEOVIM"]
fn neovim_with_the_manuals_set_up_shows_a_fault_completes_renames_and_jumps() {
    let (desk, manual) = (
        desk(),
        std::fs::read_to_string(repository("docs/editors.md")).unwrap(),
    );
    let set_up = manual
        .split("```lua")
        .nth(1)
        .unwrap()
        .split("```")
        .next()
        .unwrap();
    desk.write(
        "author.lua",
        set_up.replace(
            "{ 'pasyans',",
            &format!("{{ [[{}]],", env!("CARGO_BIN_EXE_pasyans")),
        ) + IN_NEOVIM,
    );
    let mut neovim = Command::new(std::env::var_os("NEOVIM").unwrap_or("nvim".into()));
    neovim
        .args(["--clean", "-n", "-l", "author.lua"])
        .current_dir(desk.path(""));
    let output = neovim
        .env("PASYANS_HOME", desk.path("home"))
        .env("XDG_STATE_HOME", desk.path("state"))
        .output()
        .unwrap();
    assert_eq!(
        String::from_utf8_lossy(&output.stdout),
        "unknown property `rnak`; did you mean `rank`?\ncolumn\n",
        "{output:?}"
    );
    assert_eq!(
        desk.read("мои игры/base/game.toml"),
        MANIFEST.replace("heap", "column")
    );
    assert!(
        desk.read("мои игры/base/tests/first.toml")
            .contains("column1>home column2>column1")
    );
    assert!(
        desk.read("мои игры/wide/game.toml")
            .contains("piles.column.fan")
    );
    Ran::of(
        desk.command("check")
            .args(["мои игры/base", "мои игры/wide"]),
        "",
    )
    .says(0, &[]);
}
