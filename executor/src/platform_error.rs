//! Reads a failed reply: the platform's `ErrorBody`, SCIM's error, OAuth's, or a gateway's page.

use cordboard_registry::{Json, JsonRef, REDACTED};
use http::{HeaderMap, StatusCode};

use crate::reply_depth::is_too_deep;
use crate::{Error, ErrorKind};

const LONGEST_EXCERPT: usize = 200;
const LONGEST_MESSAGE: usize = 1000;

/// `secrets` are redacted from the reply, which may quote the request.
pub(crate) fn from_reply(status: StatusCode, headers: &HeaderMap, body: &[u8], secrets: &[String]) -> Error {
    let text = redact_secrets(String::from_utf8_lossy(body).into_owned(), secrets);
    let json = JsonRef::parse(&text).ok();
    let field = |names: &[&str]| {
        let found = names.iter().find_map(|name| json?.at(name)?.as_str().filter(|text| !text.is_empty()));
        found.map(|text| one_line(&text, LONGEST_MESSAGE))
    };
    let message = field(&["message", "detail", "description", "error_description"]).unwrap_or_else(|| {
        let reason = status.canonical_reason().unwrap_or("Unexpected status");
        match one_line(&without_tags(&text), LONGEST_EXCERPT) {
            excerpt if excerpt.is_empty() => reason.to_owned(),
            excerpt => format!("{reason}: {excerpt}"),
        }
    });
    let kind = if status == StatusCode::UNAUTHORIZED { ErrorKind::NotSignedIn } else { ErrorKind::Api };
    let mut error = Error::new(kind, message);
    error.0.status = Some(status);
    error.0.code = field(&["code", "scimType", "error"]);
    error.0.correlation_id = correlation_id(headers).map(str::to_owned).or_else(|| field(&["contextId"]));
    error.0.body = json.filter(|json| !is_too_deep(*json)).map(JsonRef::to_owned);
    error
}

pub(crate) fn correlation_id(headers: &HeaderMap) -> Option<&str> {
    ["inin-correlation-id", "genesys-correlation-id"].into_iter().find_map(|name| headers.get(name)?.to_str().ok())
}

pub(crate) fn redact_secrets(text: String, secrets: &[String]) -> String {
    // Redacting a very short secret would garble ordinary words, and show where it occurs in them.
    let long_enough = secrets.iter().filter(|secret| secret.len() >= 4);
    long_enough.fold(text, |text, secret| {
        let quoted = Json::from(secret).to_string();
        let escaped = &quoted[1..quoted.len() - 1];
        [escaped, &ascii_only(escaped), secret]
            .into_iter()
            .fold(text, |text, spelling| text.replace(spelling, REDACTED))
    })
}

/// As JSON writers that escape everything beyond ASCII spell it.
fn ascii_only(text: &str) -> String {
    let spell = |unit: u16| {
        u8::try_from(unit)
            .ok()
            .filter(u8::is_ascii)
            .map_or_else(|| format!("\\u{unit:04x}"), |byte| char::from(byte).into())
    };
    text.encode_utf16().map(spell).collect()
}

fn without_tags(text: &str) -> String {
    if !text.trim_start().starts_with('<') {
        return text.to_owned();
    }
    text.split('<').filter_map(|piece| piece.split_once('>')).map(|(_, content)| content).collect::<Vec<_>>().join(" ")
}

/// Control characters go too: the text is a stranger's, and will reach a terminal.
pub(crate) fn one_line(text: &str, longest: usize) -> String {
    let words =
        text.split(|letter: char| letter.is_whitespace() || letter.is_control()).filter(|word| !word.is_empty());
    let line = words.collect::<Vec<_>>().join(" ");
    line.char_indices().nth(longest).map_or_else(|| line.clone(), |(end, _)| format!("{}…", &line[..end]))
}
