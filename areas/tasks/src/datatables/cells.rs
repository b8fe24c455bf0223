//! Gives a cell the type of its column.

use cordboard_registry::{Json, JsonKind, Remedy};
use cordboard_sheets::read::{CellValue, Problem, ScalarType, TableCell};

use super::table::{Column, excerpt};

pub enum Cell<'a> {
    Sheet(TableCell<'a>),
    Json(Json),
}

impl Cell<'_> {
    /// `None` leaves the field alone. An error follows the column's name in a sentence.
    pub fn typed(&self, column: &Column) -> Result<Option<Json>, String> {
        let wanted = ScalarType::from_schema(&column.kind).unwrap_or(ScalarType::Text);
        let invalid = |problem: Problem| {
            let remedy = problem.remedy.as_ref().filter(|_| matches!(self, Self::Sheet(_)));
            format!("has \"{}\", which {}", excerpt(&self.text()), with_advice(&problem.message, remedy))
        };
        let value = match self {
            Self::Sheet(cell) => match cell.value(wanted).map_err(invalid)? {
                CellValue::Value(value) => value,
                CellValue::Clear if let Some(default) = &column.default => default.into(),
                CellValue::Clear | CellValue::Empty if wanted == ScalarType::Text => "".into(),
                CellValue::Clear => return Err("has no default to go back to; give it a value".into()),
                CellValue::Empty => {
                    return Err("is not text, so it cannot be <empty>; give it a value, or <clear>".into());
                }
            },
            Self::Json(json) => match json.view().as_scalar() {
                _ if json.view().is_null() => return Ok(None),
                None => return Err("takes one value, and not a list or an object".into()),
                Some(_) if wanted == ScalarType::Number && json.view().kind() == JsonKind::Number => json.clone(),
                Some(text) if text.trim().is_empty() && wanted != ScalarType::Text => return Ok(None),
                Some(text) => wanted.parse(&text).map_err(invalid)?,
            },
        };
        check_range(&value, column)?;
        Ok(Some(value))
    }

    /// Whether an export of the value would hold this cell. It is then no edit, whatever it looks like.
    pub fn is_export_of(&self, value: &Json) -> bool {
        let Some(held) = value.view().as_scalar() else { return false };
        // Saving a file may change the line ends within its cells too.
        let plain = |text: &str| text.replace("\r\n", "\n").replace('\r', "\n");
        match self {
            Self::Sheet(cell) => [cell.raw(), cell.text()].into_iter().any(|text| plain(text) == plain(&held)),
            Self::Json(json) => json == value,
        }
    }

    pub fn text(&self) -> String {
        match self {
            Self::Sheet(cell) => cell.text().to_owned(),
            Self::Json(json) => json.view().as_scalar().unwrap_or_default().into_owned(),
        }
    }
}

/// Words a remedy as the import's parameters, which are the same on every surface.
pub fn with_advice(message: &str, remedy: Option<&Remedy>) -> String {
    match remedy {
        Some(Remedy::ChooseDecimalMark) => format!("{message}; say which with decimal=point or decimal=comma"),
        Some(Remedy::ChooseHeaderRow) => format!("{message}; name the header's row with headerRow"),
        _ => message.into(),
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
