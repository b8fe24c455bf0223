//! Gives a cell the type of its place.

use cordboard_registry::{Json, JsonKind, JsonRef, Shape, ShapeKind, Step, is_guid};

use super::dates::{self, Calendar, Zone};
use super::grid::{Cell, Stored};
use super::numbers::{self, has_lost_digits};
use super::options::DecimalMark;
use super::problem::Problem;
use super::scalar::ScalarType;
use super::target::{Naming, Target};
use crate::guard::{CLEAR, EMPTY, SECRET, is_digits, is_formula_error};
use crate::output;
use crate::row::Numeral;
use crate::secrets::still_has_the_marker;
use crate::words::plain;

/// Excel turns the digits of a longer number into zeros.
const EXACT_DIGITS: usize = 15;

/// Parses the cells of one column.
pub struct CellParser<'a> {
    pub calendar: Calendar<'a>,
    pub given_mark: Option<DecimalMark>,
    pub likely_mark: Option<DecimalMark>,
    pub has_assumed_zone: bool,
}

/// A value from the command line.
pub fn fixed(text: &str, target: &Target, zone: &Zone) -> Result<Json, Problem> {
    let calendar = Calendar { order: None, zone, counts_from_1904: false };
    let mut parser =
        CellParser { calendar, given_mark: Some(DecimalMark::Point), likely_mark: None, has_assumed_zone: false };
    parser.value(Cell { column: 0, stored: Stored::Typed, raw: text }, target)
}

impl CellParser<'_> {
    /// A problem's message is to follow the cell's text in a sentence.
    pub fn value(&mut self, cell: Cell<'_>, target: &Target) -> Result<Json, Problem> {
        let bare = cell.raw.trim();
        if bare.eq_ignore_ascii_case(CLEAR) {
            return Ok(Json::null());
        }
        if bare.eq_ignore_ascii_case(EMPTY) {
            return match target.shape.kind {
                ShapeKind::Text | ShapeKind::Any => Ok("".into()),
                ShapeKind::List(_) => Ok(Vec::<Json>::new().into()),
                ShapeKind::Map(_) | ShapeKind::Object(_) => Ok(Json::object::<&str>([])),
                _ => Err(Problem::new(format!("does not apply to {}; use {CLEAR}", target.shape.kind))),
            };
        }
        check_is_a_value(cell)?;
        let is_literal = cell.guarded().is_some() || cell.stored == Stored::Verbatim;
        let stored = if is_literal { Stored::Verbatim } else { cell.stored };
        self.typed(cell.text(), stored, &target.shape, target)
    }

    /// A cell with no schema that has a point or a comma and may be a number, to be read once its type is known.
    pub fn numeral(&self, cell: Cell<'_>, target: &Target) -> Option<Numeral> {
        let [_, Step::Key(key)] = target.path.steps() else { return None };
        let is_untyped = matches!(target.shape.kind, ShapeKind::Any) && cell.raw.contains(['.', ',']);
        let text = Some(cell.text()).filter(|_| is_untyped && cell.stored != Stored::Number)?;
        [DecimalMark::Point, DecimalMark::Comma].into_iter().find_map(|mark| numbers::with_mark(text, mark))?;
        let read = |wanted: ScalarType| {
            wanted.parse_with(text, self.given_mark, self.likely_mark).map_err(|it| (it.message, it.remedy))
        };
        let (whole, number) = (read(ScalarType::Integer), read(ScalarType::Number));
        Some(Numeral { key: key.clone(), text: text.into(), whole, number })
    }

    /// The value of a cell as it was exported.
    pub fn exported(&mut self, cell: &output::Cell, target: &Target) -> Result<Json, Problem> {
        match cell {
            output::Cell::Text(text) => self.typed(text, Stored::Verbatim, &target.shape, target),
            output::Cell::Number(text)
                if matches!(target.shape.kind, ShapeKind::Integer | ShapeKind::Number | ShapeKind::Any) =>
            {
                json(text)
            }
            other => self.typed(other.text(), Stored::Typed, &target.shape, target),
        }
    }

    fn typed(&mut self, text: &str, stored: Stored, shape: &Shape, target: &Target) -> Result<Json, Problem> {
        let bare = text.trim();
        if !matches!(shape.kind, ShapeKind::Number) {
            check_digits(bare, stored)?;
        }
        let given_mark = if stored == Stored::Number { Some(DecimalMark::Point) } else { self.given_mark };
        match &shape.kind {
            ShapeKind::Text => self.text(text, shape, target),
            ShapeKind::Boolean => ScalarType::Boolean.parse(bare),
            ShapeKind::Integer => ScalarType::Integer.parse_with(bare, given_mark, self.likely_mark),
            ShapeKind::Number => ScalarType::Number.parse_with(bare, given_mark, self.likely_mark),
            ShapeKind::List(_) if bare.starts_with('[') && (is_json(bare) || bare.ends_with(']')) => json(bare),
            ShapeKind::List(item) if bare.starts_with('{') && !matches!(item.kind, ShapeKind::Text) => {
                Ok(Json::array([json(bare)?]))
            }
            ShapeKind::List(item) => {
                let marks: &[char] = if bare.contains([';', '\n']) { &[';', '\n'] } else { &[','] };
                let words = bare.split(marks).map(str::trim).filter(|word| !word.is_empty());
                let items = words.map(|word| self.typed(word, stored, item, target)).collect::<Result<Vec<_>, _>>()?;
                if items.is_empty() {
                    return Err(Problem::new(format!("lists nothing; write {EMPTY} to send an empty list")));
                }
                Ok(items.into())
            }
            ShapeKind::Object(_) | ShapeKind::Map(_) if bare.starts_with('{') => json(bare),
            ShapeKind::Object(_) if let Some(inner) = shape.wrapped() => {
                Ok(Json::object([(&inner.name, self.typed(text, stored, &inner.shape, target)?)]))
            }
            ShapeKind::Object(_) if target.reference.is_some() => {
                Ok(Json::object([("id", reference(bare, target).into())]))
            }
            ShapeKind::Object(_) | ShapeKind::Map(_) => {
                Err(Problem::new("is not an object in JSON; write one, or give each of its fields a column"))
            }
            _ => Ok(self.untyped(text, stored)),
        }
    }

    fn text(&mut self, text: &str, shape: &Shape, target: &Target) -> Result<Json, Problem> {
        let bare = text.trim();
        if target.reference.is_some() {
            return Ok(reference(bare, target).into());
        }
        if let Some(format) = shape.format.as_deref().filter(|format| dates::FORMATS.contains(format)) {
            let (value, has_assumed_zone) = self.calendar.read(bare, format)?;
            self.has_assumed_zone |= has_assumed_zone;
            return Ok(value.into());
        }
        if shape.values.is_empty() || shape.values.iter().any(|value| value == text) {
            return Ok(text.into());
        }
        let wanted = plain(bare);
        let mut listed = shape.values.iter().filter(|value| !wanted.is_empty() && plain(value) == wanted);
        Ok(if let (Some(only), None) = (listed.next(), listed.next()) { only.into() } else { bare.into() })
    }

    /// With no schema to go by, only what is JSON to the letter stops being text: 007 and +4420 stay text.
    fn untyped(&self, text: &str, stored: Stored) -> Json {
        if stored == Stored::Verbatim {
            return text.into();
        }
        // Excel saves true as TRUE.
        if let Some(value) = [true, false].into_iter().find(|value| text.eq_ignore_ascii_case(&value.to_string())) {
            return value.into();
        }
        let has_comma = self.given_mark == Some(DecimalMark::Comma) && stored == Stored::Typed && text.contains(',');
        let number = has_comma.then(|| numbers::with_mark(text, DecimalMark::Comma)).flatten();
        let parsed = Json::parse(number.as_deref().unwrap_or(text)).ok();
        parsed
            .filter(|json| !matches!(json.view().kind(), JsonKind::Null | JsonKind::Text))
            .unwrap_or_else(|| text.into())
    }
}

/// Refuses what stands where a value was meant to be.
pub fn check_is_a_value(cell: Cell<'_>) -> Result<(), Problem> {
    let bare = cell.raw.trim();
    if bare.eq_ignore_ascii_case(SECRET) || still_has_the_marker(bare) {
        return Err(Problem::new(format!(
            "has {SECRET} in place of a secret that was not saved; enter the secret again"
        )));
    }
    if cell.stored == Stored::Error || (cell.stored == Stored::Typed && is_formula_error(bare)) {
        return Err(Problem::new("is the error of a formula; put that right in the spreadsheet"));
    }
    Ok(())
}

pub fn check_digits(text: &str, stored: Stored) -> Result<(), Problem> {
    let is_rounded = stored == Stored::Number && is_digits(text) && text.len() > EXACT_DIGITS;
    if is_rounded || (stored == Stored::Typed && has_lost_digits(text)) {
        return Err(Problem::new(
            "is a long number whose last digits Excel has dropped; format the column as Text and enter it again",
        ));
    }
    Ok(())
}

fn is_json(text: &str) -> bool {
    JsonRef::parse(text).is_ok()
}

fn json(text: &str) -> Result<Json, Problem> {
    Json::parse(text).map_err(|error| Problem::new(error.to_string()))
}

/// An id, or the `name:` or `email:` that the executor turns into one.
fn reference(text: &str, target: &Target) -> String {
    let has_prefix = ["name:", "email:", "id:"].iter().any(|prefix| text.starts_with(prefix));
    let is_email = text.contains('@') && target.takes_email();
    let prefix = match target.naming {
        Naming::AsTyped => "",
        _ if has_prefix => "",
        Naming::Email => "email:",
        _ if is_email => "email:",
        Naming::UsuallyId if !text.contains(' ') => "",
        Naming::UsuallyName if is_guid(text) => "",
        _ => "name:",
    };
    [prefix, text].concat()
}
