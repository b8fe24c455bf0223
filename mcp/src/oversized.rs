//! A message that is too large to hold. It is read to its end for its id, so that its sender gets an answer.

use std::io;

use cordboard_registry::{Json, JsonRef, MAX_INPUT_BYTES};
use tokio::io::{AsyncBufRead, AsyncBufReadExt};

/// The name of the tool that such a call is passed on as.
pub const TOO_LARGE: &str = "(too large)";
const LONGEST_OUTLINE: usize = 4096;

pub fn explanation() -> String {
    let limit = MAX_INPUT_BYTES >> 20;
    format!("the call is larger than the limit of {limit} MiB, so nothing was sent; split it into smaller calls")
}

/// The message with nothing inside its members: `{"method":"tools/call","params":{},"id":7}`.
#[derive(Default)]
struct Outline {
    text: Vec<u8>,
    depth: usize,
    is_in_text: bool,
    is_escaped: bool,
}

impl Outline {
    fn extend(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            let depth_before = self.depth;
            match byte {
                _ if self.is_escaped => self.is_escaped = false,
                b'\\' if self.is_in_text => self.is_escaped = true,
                b'"' => self.is_in_text = !self.is_in_text,
                b'{' | b'[' if !self.is_in_text => self.depth += 1,
                b'}' | b']' if !self.is_in_text => self.depth = self.depth.saturating_sub(1),
                _ => {}
            }
            if self.depth.min(depth_before) <= 1 && self.text.len() < LONGEST_OUTLINE {
                self.text.push(byte);
            }
        }
    }
}

/// Reads the rest of the line that has this start, and gives a short one to pass on in its place.
pub async fn replace(start: &[u8], rest: &mut (impl AsyncBufRead + Unpin)) -> io::Result<Vec<u8>> {
    let mut outline = Outline::default();
    outline.extend(start);
    loop {
        let chunk = rest.fill_buf().await?;
        let end = chunk.iter().position(|byte| *byte == b'\n');
        let length = end.map_or(chunk.len(), |end| end + 1);
        outline.extend(&chunk[..length]);
        rest.consume(length);
        if end.is_some() || length == 0 {
            break;
        }
    }
    let message = std::str::from_utf8(&outline.text).ok().and_then(|text| JsonRef::parse(text).ok());
    let message = message.and_then(|message| message.to_owned().with_member(&["params", "name"], TOO_LARGE.into()));
    Ok(format!("{}\n", message.as_ref().map_or("{}", Json::text).trim_end()).into())
}
