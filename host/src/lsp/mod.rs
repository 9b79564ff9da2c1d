//! The language server. What it says comes from `pasyans_app::assist`.

mod answers;
mod documents;
mod positions;
mod server;
mod wire;

pub use server::serve;
