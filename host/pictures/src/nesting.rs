//! The XML parser recurses, so a file's depth is bounded before it runs.

use xmlparser::{ElementEnd, EntityDefinition, Token};

/// How deeply elements nest. What only looks like a tag, in a comment or in quotes, does not count.
pub fn nesting(text: &str) -> Result<usize, xmlparser::Error> {
    let mut depth = 0_usize;
    let mut deepest = 0;
    for token in xmlparser::Tokenizer::from(text) {
        match token? {
            Token::ElementEnd {
                end: ElementEnd::Open,
                ..
            } => depth += 1,
            Token::ElementEnd {
                end: ElementEnd::Close(..),
                ..
            } => depth = depth.saturating_sub(1),
            // Elements in an entity could nest unseen.
            Token::EntityDeclaration {
                definition: EntityDefinition::EntityValue(value),
                ..
            } if value.contains('<') => return Ok(usize::MAX),
            _ => {}
        }
        deepest = deepest.max(depth);
    }
    Ok(deepest)
}
