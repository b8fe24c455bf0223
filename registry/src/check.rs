//! Refuses a call that must not be sent, and notes what is doubtful about one that may.

use crate::refusal::nearest;
use crate::{
    Descriptor, Json, JsonKind, JsonRef, Lifecycle, Param, Params, Place, Refusal, SchemaViolation, ShapeKind,
    is_id_field,
};

/// Params that may be sent.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Checked {
    /// Keyed by wire name, without nulls, and with a lone value for an array made a list.
    pub params: Params,
    /// Where they depart from the schema. The platform may take them all the same.
    pub violations: Vec<SchemaViolation>,
    /// Other things that the caller should know, such as that the operation is retired.
    pub notes: Vec<String>,
}

impl Descriptor {
    /// Checks a call's params. Checking the result again changes nothing.
    pub fn check(&self, given: Params) -> Result<Checked, Refusal> {
        self.checked(given, true)
    }

    /// The params of [`Self::check`], without the cost of finding schema violations.
    pub fn normalize(&self, given: Params) -> Result<Params, Refusal> {
        Ok(self.checked(given, false)?.params)
    }

    fn checked(&self, given: Params, finds_violations: bool) -> Result<Checked, Refusal> {
        let params = Params(Vec::with_capacity(given.0.len()));
        let mut checked = Checked { params, violations: Vec::new(), notes: Vec::new() };
        for (key, value) in given.0 {
            let param = self.known_param(&key)?;
            if value.view().is_null() {
                continue;
            }
            if checked.params.get(&param.key).is_some() {
                return Err(self.invalid(&param.name, "is given twice; keep one"));
            }
            value.check_limits().map_err(|error| self.invalid(&param.name, error))?;
            let value = if param.place == Place::Body { value } else { self.check_plain(param, value)? };
            if param.place == Place::Input {
                // No platform stands behind a handler that might take what its schema does not.
                if let Some(violation) = param.shape.violations(&param.key, value.view()).first() {
                    let problem = if violation.path == param.key {
                        violation.problem.clone()
                    } else {
                        format!("is wrong: {violation}")
                    };
                    return Err(self.invalid(&param.name, problem));
                }
            } else if param.place != Place::Body && value.view().items().is_some_and(|items| items.is_empty()) {
                if is_id_field(&param.key) {
                    let problem = "is an empty list, which the platform takes for all; give an id, or leave it out";
                    return Err(self.invalid(&param.name, problem));
                }
                checked.notes.push(format!("{} is an empty list, so it is not sent and narrows nothing", param.key));
            }
            if finds_violations && !self.passes_for_its_type(param, value.view()) {
                checked.violations.extend(param.shape.violations(&param.key, value.view()));
            }
            checked.params.0.push((param.key.clone(), value));
        }
        if let Some(absent) =
            self.params.iter().find(|param| param.required && checked.params.get(&param.key).is_none())
        {
            return Err(Refusal::MissingParameter { operation: self.name.clone(), name: absent.name.clone() });
        }
        if self.lifecycle == Lifecycle::Retired {
            checked.notes.push(format!("{} is retired, so the platform may no longer answer it", self.name));
        }
        Ok(checked)
    }

    pub(crate) fn known_param(&self, key: &str) -> Result<&Param, Refusal> {
        self.param(key).ok_or_else(|| {
            let mut similar = nearest(key, self.params.iter().map(|param| param.key.as_str()));
            if self.body().is_some_and(|body| body.shape.property(key).is_some()) {
                similar.insert(0, format!("body.{key}"));
            }
            Refusal::UnknownParameter { operation: self.name.clone(), name: key.chars().take(200).collect(), similar }
        })
    }

    pub(crate) fn invalid(&self, name: &str, problem: impl ToString) -> Refusal {
        Refusal::InvalidParameter { operation: self.name.clone(), name: name.to_owned(), problem: problem.to_string() }
    }

    /// Checks any value but a body.
    fn check_plain(&self, param: &Param, value: Json) -> Result<Json, Refusal> {
        let is_list = matches!(param.shape.kind, ShapeKind::List(_));
        let value = if is_list && value.view().kind() != JsonKind::Array { Json::array([value]) } else { value };
        let items = if is_list { value.view().items().unwrap_or_default() } else { vec![value.view()] };
        if items.is_empty() && param.required {
            return Err(self.invalid(&param.name, "is an empty list; give at least one value"));
        }
        for item in items {
            let shape = param.shape.item();
            if !shape.admits(item) && !self.passes_for_its_type(param, item) {
                return Err(self.invalid(&param.name, shape.wrong_type(item)));
            }
            let takes_structure =
                param.place == Place::Input || (param.place != Place::Path && self.service().is_some());
            if takes_structure && item.as_scalar().is_none() {
                continue;
            }
            let text = item.as_scalar().ok_or_else(|| self.invalid(&param.name, "must be plain text or a number"))?;
            if let Some(problem) = unsendable(param, &text) {
                return Err(self.invalid(&param.name, problem));
            }
        }
        Ok(value)
    }

    fn passes_for_its_type(&self, param: &Param, value: JsonRef<'_>) -> bool {
        let is_id = || self.service().and(value.as_str()).is_some_and(|text| self.stands_for_number(param, &text));
        self.is_size_as_number(param, value) || is_id()
    }

    /// The description types 55 page sizes as text, which nobody expects.
    fn is_size_as_number(&self, param: &Param, value: JsonRef<'_>) -> bool {
        let is_size = self.paging.as_ref().is_some_and(|paging| paging.size.as_ref() == Some(&param.key));
        is_size && matches!(param.shape.kind, ShapeKind::Text) && value.is_integer()
    }
}

fn unsendable(param: &Param, text: &str) -> Option<&'static str> {
    // Some lists of ids travel as one text with commas, and commas alone name nothing.
    let is_blank = text.trim_matches(|letter: char| letter == ',' || letter.is_whitespace()).is_empty();
    match param.place {
        Place::Path if text.trim().is_empty() => Some("is empty, which would call another route; give a value"),
        Place::Path if matches!(text, "." | "..") => Some("is `.` or `..`, which would call another route; give an id"),
        Place::Query | Place::Header | Place::Input if param.required && is_blank => Some("is empty; give a value"),
        Place::Header if text.contains(char::is_control) => Some("has a line break or control character; remove it"),
        _ => None,
    }
}
