//! Gives a cell the type of its column.

use cordboard_registry::{Json, JsonKind};

use super::guard::{CLEAR, EMPTY, FORMULA_ERRORS, unguarded};
use super::table::{Column, excerpt};

pub enum Cell {
    /// From a file.
    Text(String),
    Json(Json),
}

impl Cell {
    /// `None` leaves the field alone.
    pub fn typed(&self, column: &Column) -> Result<Option<Json>, String> {
        let value = match self {
            Self::Text(text) if text.trim().is_empty() => return Ok(None),
            Self::Text(text) if text.trim().eq_ignore_ascii_case(CLEAR) => cleared(column, true)?,
            Self::Text(text) if text.trim().eq_ignore_ascii_case(EMPTY) => cleared(column, false)?,
            Self::Text(text) if FORMULA_ERRORS.contains(&text.trim()) => {
                return Err(format!("has {text}, the error of a formula; put that right in the spreadsheet"));
            }
            Self::Text(text) if unguarded(text) == text => from_text(unguarded(text.trim()), column)?,
            Self::Text(text) => from_text(unguarded(text), column)?,
            Self::Json(json) => match (json.view().as_scalar(), column.kind.as_str()) {
                _ if json.view().is_null() => return Ok(None),
                (None, _) => return Err("takes one value, and not a list or an object".into()),
                (Some(_), "number") if json.view().kind() == JsonKind::Number => json.clone(),
                (Some(text), kind) if text.trim().is_empty() && kind != "string" => return Ok(None),
                (Some(text), _) => from_text(&text, column)?,
            },
        };
        check_range(&value, column)?;
        Ok(Some(value))
    }

    /// Whether it is just what an export of the value would hold, which is then no edit whatever it looks like.
    pub fn spells(&self, value: &Json) -> bool {
        let Some(held) = value.view().as_scalar() else { return false };
        // Saving a file may change the line ends within its cells too.
        let plain = |text: &str| text.replace("\r\n", "\n").replace('\r', "\n");
        match self {
            Self::Text(text) => [text, unguarded(text)].into_iter().any(|text| plain(text) == plain(&held)),
            Self::Json(json) => json == value,
        }
    }

    pub fn text(&self) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Json(json) => json.view().as_scalar().unwrap_or_default().into_owned(),
        }
    }
}

pub fn is_same(left: &Json, right: &Json) -> bool {
    let (left, right) = (left.view(), right.view());
    let number = |text: &str| text.parse::<f64>().ok();
    match (left.kind(), right.kind()) {
        (JsonKind::Number, JsonKind::Number) if !(left.is_integer() && right.is_integer()) => {
            number(left.text()) == number(right.text())
        }
        (left_kind, right_kind) => left_kind == right_kind && left.as_scalar() == right.as_scalar(),
    }
}

fn cleared(column: &Column, to_default: bool) -> Result<Json, String> {
    match (column.default.as_ref().filter(|_| to_default), column.kind.as_str()) {
        (Some(default), _) => Ok(default.into()),
        (None, "string") => Ok("".into()),
        (None, _) if to_default => Err("has no default to go back to; give it a value".into()),
        (None, _) => Err(format!("is not text, so it cannot be {EMPTY}; give it a value, or {CLEAR}")),
    }
}

fn from_text(text: &str, column: &Column) -> Result<Json, String> {
    let wrong = |wanted: &str| format!("takes {wanted}, and not \"{}\"", excerpt(text));
    match column.kind.as_str() {
        "boolean" => match text.trim().to_lowercase().as_str() {
            "true" | "yes" | "y" | "1" => Ok(true.into()),
            "false" | "no" | "n" | "0" => Ok(false.into()),
            _ => Err(wrong("yes or no")),
        },
        "integer" => {
            let plain = plain_number(text, true)?;
            let whole = plain.split_once('.').filter(|(_, tail)| tail.bytes().all(|digit| digit == b'0'));
            whole
                .map_or(plain.as_str(), |(whole, _)| whole)
                .parse::<i64>()
                .map(Json::from)
                .map_err(|_| wrong("a whole number"))
        }
        "number" => {
            let plain = plain_number(text, false)?;
            let number =
                plain.parse::<f64>().ok().filter(|number| number.is_finite()).ok_or_else(|| wrong("a number"))?;
            Ok(Json::parse(&plain).unwrap_or_else(|_| number.into()))
        }
        _ => Ok(text.into()),
    }
}

/// With a decimal point, and nothing between its thousands.
fn plain_number(text: &str, is_whole: bool) -> Result<String, String> {
    let number = text.replace(|letter: char| letter.is_whitespace() || "'’".contains(letter), "").replace('−', "-");
    let Some(last) = number.rfind(['.', ',']) else { return Ok(number) };
    let (head, mark, tail) = (&number[..last], &number[last..=last], &number[last + 1..]);
    let is_grouped = |digits: &str, mark: &str| {
        let mut groups = digits.trim_start_matches(['+', '-']).split(mark);
        groups.next().is_some_and(|first| (1..=3).contains(&first.len()) && !first.starts_with('0'))
            && groups.all(|group| group.len() == 3)
    };
    let other = if mark == "." { "," } else { "." };
    if head.contains(other) {
        return Ok(if is_grouped(head, other) { format!("{}.{tail}", head.replace(other, "")) } else { number });
    }
    match is_grouped(&number, mark) {
        true if head.contains(mark) => Ok(number.replace(mark, "")),
        true if mark == "," || is_whole => Err(format!(
            "has \"{number}\", whose mark may be for thousands or decimals; write it as {head}{tail} or {head}.{tail}0"
        )),
        _ => Ok(format!("{head}.{tail}")),
    }
}

fn check_range(value: &Json, column: &Column) -> Result<(), String> {
    if let Some(length) = value.view().as_str().map(|text| text.chars().count()) {
        if let Some(most) = column.max_length.filter(|most| length > *most) {
            return Err(format!("takes at most {most} characters, and has {length}"));
        }
        if let Some(least) = column.min_length.filter(|least| length < *least) {
            return Err(format!("takes at least {least} characters, and has {length}"));
        }
    } else if let Ok(number) = value.text().parse::<f64>() {
        if let Some(most) = column.maximum.filter(|most| number > *most) {
            return Err(format!("takes at most {most}, and has {value}"));
        }
        if let Some(least) = column.minimum.filter(|least| number < *least) {
            return Err(format!("takes at least {least}, and has {value}"));
        }
    }
    Ok(())
}
