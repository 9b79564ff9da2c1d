//! Colouring TOML and Rhai. The two need so little that a grammar library would outweigh the whole editor.

use egui::text::LayoutJob;
use egui::{Color32, Style, TextFormat, TextStyle};
use pasyans_app::assist::KEYWORDS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum TokenKind {
    Plain,
    Comment,
    Text,
    Keyword,
    Constant,
    /// A table's heading, or a function's name.
    Name,
}

pub(super) fn highlight(file: &str, text: &str, style: &Style) -> LayoutJob {
    let mut job = LayoutJob::default();
    for (token, kind) in tokens(file, text) {
        let [dark, light] = match kind {
            TokenKind::Plain => [style.visuals.text_color(); 2],
            TokenKind::Comment => [
                Color32::from_rgb(138, 152, 142),
                Color32::from_rgb(98, 112, 100),
            ],
            TokenKind::Text => [
                Color32::from_rgb(156, 214, 140),
                Color32::from_rgb(28, 116, 44),
            ],
            TokenKind::Keyword => [
                Color32::from_rgb(226, 150, 220),
                Color32::from_rgb(146, 34, 140),
            ],
            TokenKind::Constant => [
                Color32::from_rgb(240, 186, 110),
                Color32::from_rgb(164, 82, 0),
            ],
            TokenKind::Name => [
                Color32::from_rgb(124, 190, 250),
                Color32::from_rgb(16, 84, 172),
            ],
        };
        let colour = if style.visuals.dark_mode { dark } else { light };
        job.append(
            token,
            0.0,
            TextFormat::simple(TextStyle::Monospace.resolve(style), colour),
        );
    }
    job
}

fn tokens<'a>(file: &str, text: &'a str) -> Vec<(&'a str, TokenKind)> {
    let comment = match file.rsplit('.').next() {
        Some("toml") => "#",
        Some("rhai") => "//",
        _ => return vec![(text, TokenKind::Plain)],
    };
    let is_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let mut tokens = Vec::new();
    let mut rest = text;
    let mut starts_line = true;
    while let Some(first) = rest.chars().next() {
        let line = rest.split('\n').next().unwrap_or(rest);
        let (length, kind) = if rest.starts_with(comment) {
            (line.len(), TokenKind::Comment)
        } else if first == '[' && starts_line && comment == "#" {
            (
                line.find(']').map_or(line.len(), |end| end + 1),
                TokenKind::Name,
            )
        } else if matches!(first, '"' | '\'' | '`') {
            (
                line[1..].find(first).map_or(line.len(), |end| end + 2),
                TokenKind::Text,
            )
        } else if is_word(first) {
            let (word, after) =
                rest.split_at(rest.find(|letter| !is_word(letter)).unwrap_or(rest.len()));
            let kind = match word {
                _ if KEYWORDS.contains(&word) => TokenKind::Keyword,
                _ if !word.contains(char::is_lowercase) => TokenKind::Constant,
                _ if after.starts_with('(') => TokenKind::Name,
                _ => TokenKind::Plain,
            };
            (word.len(), kind)
        } else {
            (first.len_utf8(), TokenKind::Plain)
        };
        tokens.push((&rest[..length], kind));
        rest = &rest[length..];
        starts_line = first == '\n';
    }
    // An empty job would have no font, and so the cursor no height.
    tokens.extend(text.is_empty().then_some(("", TokenKind::Plain)));
    tokens
}

#[cfg(test)]
mod tests {
    use super::*;

    fn coloured<'a>(file: &str, text: &'a str) -> Vec<(&'a str, TokenKind)> {
        let tokens = tokens(file, text);
        assert_eq!(
            tokens.iter().map(|(token, _)| *token).collect::<String>(),
            text
        );
        tokens
            .into_iter()
            .filter(|(_, kind)| *kind != TokenKind::Plain)
            .collect()
    }

    #[test]
    fn a_script_and_a_manifest_are_coloured_and_lose_no_letter() {
        let script = [
            ("fn", TokenKind::Keyword),
            ("go", TokenKind::Name),
            ("ACE", TokenKind::Constant),
            ("// туз", TokenKind::Comment),
        ];
        assert_eq!(
            coloured("rules.rhai", "fn go(card) { card.rank == ACE } // туз"),
            script
        );
        let manifest = [
            ("[piles.a]", TokenKind::Name),
            ("1", TokenKind::Constant),
            ("\"#\"", TokenKind::Text),
            ("\"é", TokenKind::Text),
        ];
        assert_eq!(
            coloured("game.toml", "[piles.a]\nat = [1, \"#\"]\nfan = \"é"),
            manifest
        );
    }
}
