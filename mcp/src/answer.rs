//! A tool's result: one JSON object within the size, which says what it leaves out.

use cordboard_executor::{Error, ErrorKind};
use cordboard_registry::Json;

use crate::advice;
use crate::cut::{Cut, start_of};

pub type Members = Vec<(String, Json)>;

pub struct Answer {
    pub text: String,
    pub is_error: bool,
}

impl Answer {
    /// Asks `write` for the result with less and less room for its data, until that fits with its notes.
    pub fn within(max_bytes: usize, write: impl Fn(usize) -> Result<Members, Error>) -> Result<Self, Error> {
        let (mut room, mut least_step) = (max_bytes, 16);
        loop {
            let text = Json::object(write(room)?).to_string();
            if text.len() <= max_bytes {
                return Ok(Self { text, is_error: false });
            }
            if room == 0 {
                return Err(Error::refused("even its keys are over the size; choose some with `fields`"));
            }
            room = room.saturating_sub((text.len() - max_bytes).max(least_step));
            least_step *= 2;
        }
    }
}

/// What every result is written by.
#[derive(Clone, Copy)]
pub struct Format {
    pub max_bytes: usize,
    pub sign_in_hint: &'static str,
}

impl Format {
    pub fn failure(self, error: &Error) -> Answer {
        Answer { text: Json::object([("error", self.error_json(error))]).to_string(), is_error: true }
    }

    /// As `batch` prints it, in about a quarter of the size.
    pub fn error_json(self, error: &Error) -> Json {
        let (whole, max_bytes) = (error.clone().with_advice(advice::for_remedy).to_json(), self.max_bytes);
        let is_short = whole.text().len() <= max_bytes / 4;
        let members = whole.view().members().unwrap_or_default().into_iter().map(|(key, value)| {
            let room = if key == "message" { max_bytes / 6 } else { max_bytes / 48 };
            let value = match value.text().len() {
                size if is_short || size <= room => Json::parse(&value.compact()).unwrap_or_else(|_| Json::null()),
                _ => shortened(&value.as_str().unwrap_or_else(|| value.compact()), room).into(),
            };
            (key, value)
        });
        let hint = (error.kind() == ErrorKind::NotSignedIn).then(|| ("hint".into(), self.sign_in_hint.into()));
        Json::object(members.chain(hint))
    }
}

pub fn shortened(text: &str, room: usize) -> String {
    let start = start_of(text.chars(), room);
    if start.len() == text.len() { start } else { format!("{start}… (cut from {} bytes)", text.len()) }
}

/// Says what a cut left out, and which arguments get it: those of `again`, and the part and offset.
pub fn cut_json(cut: &Cut, again: &[(&str, Json)]) -> Json {
    let Cut { part, unit, from, shown, total } = cut;
    let place = if part.is_empty() { String::new() } else { format!(" of {part}") };
    let what = format!("Trimmed: {shown} of the {total} {unit}{place} are shown, from offset {from}.");
    let pointer = (!part.is_empty()).then(|| ("part", part.into()));
    note(what, again.iter().cloned().chain(pointer).chain([("offset", (from + shown).into())]))
}

pub fn note<'a>(what: String, next: impl IntoIterator<Item = (&'a str, Json)>) -> Json {
    Json::object([("what", format!("{what} For more, call again with `next`.").into()), ("next", Json::object(next))])
}
