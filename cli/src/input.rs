//! Reads what the user gives: JSON inline, from `@file` or from stdin, and `NAME=VALUE` pairs.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::Result;
use cordboard::registry::{Descriptor, JsonError, MAX_INPUT_BYTES, Place, ShapeKind};
use cordboard::{Json, Remedy};
use cordboard_files::{Encoding, decode_text};
use cordboard_sheets::read::{HiddenRows, MAX_FILE_BYTES, Options, as_csv};

use crate::advice::with_advice;
use crate::exit::refused;
use crate::global::Global;

/// The text of a user's file. `source` names it in the message.
pub fn text<'a>(source: &str, bytes: &'a [u8], encoding: Encoding) -> Result<Cow<'a, str>> {
    decode_text(bytes, encoding)
        .map_err(|cause| refused(with_advice(format!("cannot read {source}: {cause}"), Some(&Remedy::ChooseEncoding))))
}

/// `flag` names the source in messages.
pub fn json(flag: &str, given: &str, encoding: Encoding) -> Result<Json> {
    let (source, bytes) = match given.strip_prefix('@') {
        Some(path) => (format!("{flag} {given}"), File::open(path).and_then(bounded)),
        None if given == "-" => (format!("{flag} on stdin"), bounded(io::stdin())),
        None => (flag.to_owned(), Ok(given.into())),
    };
    let bytes = bytes.map_err(|cause| refused(format!("cannot read {source}: {cause}")))?;
    if bytes.len() > MAX_INPUT_BYTES {
        return Err(refused(format!("{source} {}", JsonError::TooLarge)));
    }
    let text = if source == flag { given.into() } else { text(&source, &bytes, encoding)? };
    Json::parse(&text).map_err(|problem| {
        let fix = match problem {
            _ if text.trim().is_empty() => "; it is empty",
            JsonError::Malformed(_) if source == flag && Path::new(given).is_file() => "; put @ before a file's name",
            JsonError::Malformed(_) => "; check the quotes, commas and brackets there",
            _ => "",
        };
        refused(format!("{source} {problem}{fix}"))
    })
}

fn bounded(source: impl Read) -> io::Result<Vec<u8>> {
    up_to(source, MAX_INPUT_BYTES)
}

/// Reads one byte past the limit, so that an endless source is refused quickly.
fn up_to(source: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A file, or with `-` stdin, to one byte past `limit`, so that its reader can refuse it quickly.
pub fn file(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let bytes = if path == Path::new("-") {
        up_to(io::stdin(), limit)
    } else {
        File::open(path).and_then(|file| up_to(file, limit))
    };
    bytes.map_err(|cause| refused(format!("cannot read {}: {cause}", path.display())))
}

fn sheet_as_csv(path: &Path, global: &Global, hidden_rows: Option<HiddenRows>) -> Result<String> {
    let bytes = file(path, MAX_FILE_BYTES)?;
    let mut options = Options::default();
    (options.encoding, options.hidden_rows) = (global.encoding.clone(), hidden_rows);
    as_csv(&bytes, &options)
        .map_err(|problem| refused(with_advice(format!("cannot read {}: {problem}", path.display()), problem.remedy())))
}

/// A secret from stdin, where no process list or shell history shows it.
pub fn secret_from_stdin(what: &str, encoding: Encoding) -> Result<String> {
    let text = text("stdin", &bounded(io::stdin())?, encoding)?.trim().to_owned();
    if text.is_empty() { Err(refused(format!("stdin is empty; pipe the {what} into it"))) } else { Ok(text) }
}

/// Splits each `NAME=VALUE`. The message does not quote a bad one, which may be a secret.
pub fn pairs(what: &str, given: &[String]) -> Result<Vec<(String, String)>> {
    split_each(given, &['='], |position| format!("{what} {position} has no `=`; write it as NAME=VALUE"))
}

/// An operation's `NAME=VALUE` pairs. A task's parameter that takes a sheet or objects may be `NAME=@file`.
pub fn assignments(
    descriptor: &Descriptor,
    given: &[String],
    global: &Global,
    hidden_rows: Option<HiddenRows>,
) -> Result<Vec<(String, String)>> {
    let mut assigned = pairs("parameter", given)?;
    for (name, text) in &mut assigned {
        let shape = descriptor.param(name).filter(|param| param.place == Place::Input).map(|param| &param.shape);
        match (text.strip_prefix('@'), shape) {
            (Some(path), Some(shape)) if shape.format.as_deref() == Some("csv") => {
                *text = sheet_as_csv(Path::new(path), global, hidden_rows)?
            }
            (Some(_), Some(shape)) if !matches!(shape.item().kind, ShapeKind::Text) => {
                *text = json(name, text, global.encoding())?.to_string()
            }
            _ => {}
        }
    }
    Ok(assigned)
}

/// Takes `Name: value` as curl does, and `Name=value`.
pub fn headers(given: &[String]) -> Result<Vec<(String, String)>> {
    let pairs = split_each(given, &[':', '='], |position| {
        format!("--header {position} has no `:`; write it as 'Name: value'")
    })?;
    Ok(pairs.into_iter().map(|(name, value)| (name.trim().into(), value.trim().into())).collect())
}

fn split_each(
    given: &[String],
    separators: &[char],
    problem: impl Fn(usize) -> String,
) -> Result<Vec<(String, String)>> {
    let split = |(index, pair): (usize, &String)| {
        let (name, value) = pair.split_once(separators).ok_or_else(|| refused(problem(index + 1)))?;
        Ok((name.to_owned(), value.to_owned()))
    };
    given.iter().enumerate().map(split).collect()
}
