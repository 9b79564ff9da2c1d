//! The course of a session with an editor.

use std::collections::BTreeSet;
use std::io::{self, BufReader, Read, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;

use lsp_server::{ErrorCode, Message, Notification, Request, Response};
use pasyans_app::assist::extends;
use pasyans_app::words::Words;
use pasyans_rules::Plugin;
use serde::Deserialize;
use serde_json::{Value, json};

use super::answers::{Answer, Question, answer, diagnostics};
use super::documents::{Documents, File};
use super::positions::Span;
use super::wire;

/// Enough for several edits of a large file, so that it shows when more are waiting.
const BUFFER_BYTES: usize = 1 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Unstarted,
    Running,
    ShutDown,
}

struct Server<'a> {
    documents: Documents,
    words: &'a Words,
    stage: Stage,
    /// The folders whose faults the editor has yet to be told.
    changed: BTreeSet<PathBuf>,
}

/// What any notification about a document may hold.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct News {
    text_document: Typed,
    #[serde(default)]
    content_changes: Vec<Change>,
}

#[derive(Deserialize)]
struct Typed {
    uri: String,
    #[serde(default)]
    text: String,
}

#[derive(Deserialize)]
struct Change {
    range: Option<Span>,
    text: String,
}

/// Answers until the editor leaves. Says whether it took its leave as the protocol asks.
pub fn serve(
    input: impl Read,
    output: &mut impl Write,
    installed: PathBuf,
    words: &Words,
) -> io::Result<bool> {
    let mut input = BufReader::with_capacity(BUFFER_BYTES, input);
    let mut server = Server {
        documents: Documents::new(installed),
        words,
        stage: Stage::Unstarted,
        changed: BTreeSet::new(),
    };
    while let Some(message) = wire::read(&mut input)? {
        match message {
            Err(malformed) => malformed.answer(output)?,
            Ok(Message::Request(Request { id, method, params })) => {
                server.publish(output)?;
                let response = match unless_it_panics(|| server.answer(&method, params))
                    .and_then(|answer| answer)
                {
                    Ok(result) => Response::new_ok(id, result),
                    Err((code, cause)) => Response::new_err(id, code as i32, cause),
                };
                Message::from(response).write(output)?;
            }
            Ok(Message::Notification(news)) if news.method == "exit" => break,
            Ok(Message::Notification(news)) => {
                if let Err(error) = server.note(&news.method, news.params) {
                    notify(
                        output,
                        "window/logMessage",
                        json!({ "type": 1, "message": format!("{}: {error}", news.method) }),
                    )?;
                }
            }
            Ok(Message::Response(_)) => {}
        }
        if input.buffer().is_empty() {
            server.publish(output)?;
        }
    }
    Ok(server.stage == Stage::ShutDown)
}

fn notify(output: &mut impl Write, method: &str, params: Value) -> io::Result<()> {
    Message::from(Notification::new(method.to_owned(), params)).write(output)
}

/// An editor that has lost its server gives no help until it is restarted.
fn unless_it_panics<T>(work: impl FnOnce() -> T) -> Result<T, (ErrorCode, String)> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|_| {
        (
            ErrorCode::InternalError,
            "this is a fault in Pasyans".to_owned(),
        )
    })
}

impl Server<'_> {
    fn answer(&mut self, method: &str, params: Value) -> Answer {
        let question = match (self.stage, method) {
            (Stage::Unstarted, "initialize") => {
                self.stage = Stage::Running;
                return Ok(
                    json!({ "capabilities": capabilities(), "serverInfo": { "name": "pasyans", "version": env!("CARGO_PKG_VERSION") } }),
                );
            }
            (Stage::Unstarted, _) => {
                return Err((
                    ErrorCode::ServerNotInitialized,
                    "`initialize` comes first".to_owned(),
                ));
            }
            (Stage::ShutDown, _) | (_, "initialize") => {
                return Err((
                    ErrorCode::InvalidRequest,
                    format!("it is too late for `{method}`"),
                ));
            }
            (_, "shutdown") => {
                self.stage = Stage::ShutDown;
                return Ok(Value::Null);
            }
            (_, "textDocument/completion") => Question::Completion,
            (_, "textDocument/hover") => Question::Hover,
            (_, "textDocument/definition") => Question::Definition,
            (_, "textDocument/prepareRename") => Question::PrepareRename,
            (_, "textDocument/rename") => Question::Rename,
            _ => {
                return Err((
                    ErrorCode::MethodNotFound,
                    format!("there is no method `{method}`"),
                ));
            }
        };
        let caret = serde_json::from_value(params)
            .map_err(|error| (ErrorCode::InvalidParams, error.to_string()))?;
        answer(question, &caret, &self.documents, self.words)
    }

    fn note(&mut self, method: &str, params: Value) -> serde_json::Result<()> {
        let Some(event) = method
            .strip_prefix("textDocument/did")
            .filter(|_| self.stage == Stage::Running)
        else {
            return Ok(());
        };
        let News {
            text_document: Typed { uri, text },
            content_changes,
        } = serde_json::from_value(params)?;
        let Some(file) = File::named_by(&uri) else {
            return Ok(());
        };
        match event {
            "Open" => self.documents.open(&uri, text),
            "Close" => self.documents.close(&file),
            _ => {}
        }
        if let Some(whole) = self.documents.text_mut(&file) {
            for Change { range, text } in content_changes {
                whole.replace_range(
                    range.map_or(0..whole.len(), |range| range.bytes_in(whole)),
                    &text,
                );
            }
        }
        self.changed.insert(file.folder);
        Ok(())
    }

    /// For the folders that have changed, and the open games that extend those.
    fn publish(&mut self, output: &mut impl Write) -> io::Result<()> {
        let (mut due, open, documents) = (
            std::mem::take(&mut self.changed),
            self.documents.open_folders(),
            &self.documents,
        );
        let changed = Vec::from_iter(due.iter().filter_map(|path| documents.folder(path).ok()));
        let follows = |path: &&PathBuf| {
            !changed.is_empty()
                && documents.folder(path).is_ok_and(|own| {
                    changed
                        .iter()
                        .any(|other| extends(&own, other, &documents.find_parent(path)))
                })
        };
        due.extend(open.iter().filter(follows).cloned());
        for folder in due {
            let found = open
                .contains(&folder)
                .then(|| unless_it_panics(|| diagnostics(&folder, documents)).ok())
                .flatten();
            for (name, diagnostics) in
                found.unwrap_or([Plugin::MANIFEST, Plugin::SCRIPT].map(|name| (name, Vec::new())))
            {
                let uri = documents.uri(&File {
                    folder: folder.clone(),
                    name: name.to_owned(),
                });
                notify(
                    output,
                    "textDocument/publishDiagnostics",
                    json!({ "uri": uri, "diagnostics": diagnostics }),
                )?;
            }
        }
        Ok(())
    }
}

fn capabilities() -> Value {
    json!({
        "textDocumentSync": { "openClose": true, "change": 1, "save": true },
        "completionProvider": { "triggerCharacters": [".", "\"", "'"] },
        "hoverProvider": true,
        "definitionProvider": true,
        "renameProvider": { "prepareProvider": true },
    })
}
