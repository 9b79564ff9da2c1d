//! Table hooks as tables. A hook is a pure function of the answers to its reads, so a search runs it once for
//! each way that it goes, and from then on walks the record.

mod recall;
mod trie;

pub(crate) use recall::{Recall, Rewind};
