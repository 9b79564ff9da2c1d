//! Messages on a stream. `lsp_server`'s own reader takes any length on trust, and cannot find the next message after a
//! bad header.

use std::io::{self, BufRead, Read, Write};

use lsp_server::{ErrorCode, Message};
use serde_json::{Value, json};

/// Far more than any file of a plugin may hold.
const MOST_BYTES: u64 = 16 << 20;
const LONGEST_HEADER: u64 = 1 << 16;
const LENGTH: &str = "content-length:";

/// Why a message could not be read, and its id if that could.
pub(super) struct Malformed {
    id: Value,
    code: ErrorCode,
    cause: String,
}

impl Malformed {
    fn unreadable(cause: impl ToString) -> Malformed {
        Malformed {
            id: Value::Null,
            code: ErrorCode::ParseError,
            cause: cause.to_string(),
        }
    }

    /// `lsp_server` has no response without an id.
    pub fn answer(self, output: &mut impl Write) -> io::Result<()> {
        let body = json!({ "jsonrpc": "2.0", "id": self.id, "error": { "code": self.code as i32, "message": self.cause } }).to_string();
        write!(output, "Content-Length: {}\r\n\r\n{body}", body.len())?;
        output.flush()
    }
}

/// None at the end of the input.
pub(super) fn read(input: &mut impl BufRead) -> io::Result<Option<Result<Message, Malformed>>> {
    let mut length = None;
    loop {
        let mut line = Vec::new();
        if input.take(LONGEST_HEADER).read_until(b'\n', &mut line)? == 0 {
            return Ok(None);
        }
        // What is left of a broken message may stand before the header.
        match String::from_utf8_lossy(&line)
            .to_lowercase()
            .rsplit_once(LENGTH)
        {
            Some((_, number)) => length = number.trim().parse::<u64>().ok(),
            None if line.trim_ascii().is_empty() => break,
            None => {}
        }
    }
    let Some(length) = length.filter(|&length| length <= MOST_BYTES) else {
        return Ok(Some(Err(Malformed::unreadable(format!(
            "a message needs a `Content-Length` of at most {MOST_BYTES}"
        )))));
    };
    let mut body = Vec::new();
    input.take(length).read_to_end(&mut body)?;
    Ok(Some(
        serde_json::from_slice(&body)
            .map_err(Malformed::unreadable)
            .and_then(message),
    ))
}

fn message(value: Value) -> Result<Message, Malformed> {
    let id = value.get("id").cloned();
    match serde_json::from_value(value) {
        Ok(Message::Notification(_)) if id.is_some() => None,
        message => message.ok(),
    }
    .ok_or_else(|| Malformed {
        id: id.unwrap_or_default(),
        code: ErrorCode::InvalidRequest,
        cause: "this is no request, response or notification".to_owned(),
    })
}
