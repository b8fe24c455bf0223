//! Finds where a value departs from its shape.
//!
//! The platform's description is often wrong, so the executor only warns of these, except for a misspelt key and a
//! write's time with no zone. Null fits everywhere, since it is how a PATCH clears a field. Patterns and other formats are
//! left to the platform.

use std::fmt;

use serde_json::Value;

use crate::refusal::nearest;
use crate::secret_names::letters_of;
use crate::{JsonKind, JsonRef, MAX_INPUT_DEPTH, Shape, ShapeKind};

const MAX_VIOLATIONS: usize = 20;
const USUAL_PATH: usize = 64;
const MOST_VALUES_SHOWN: usize = 8;

/// One place where a value departs from its shape.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SchemaViolation {
    /// Where, such as `body.addresses[0].type`.
    pub path: String,
    /// Which sort of departure.
    pub kind: ViolationKind,
    /// What is wrong, to follow the path in a sentence. It never quotes the value.
    pub problem: String,
}

/// The sorts of [`SchemaViolation`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ViolationKind {
    /// The value is of another type.
    WrongType,
    /// A required property is absent.
    Missing,
    /// The enum does not list the value.
    Unlisted,
    /// A number, length or count is outside its limits.
    OutOfRange,
    /// An undeclared key is clearly a slip for that of a declared property.
    Misspelt,
    /// An instant has a time of day, and no offset.
    NoZone,
}

impl fmt::Display for SchemaViolation {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} {}", self.path, self.problem)
    }
}

impl Shape {
    /// The first 20 places where `value`, called `name`, departs from this shape, and up to 20 slips after them.
    pub fn violations(&self, name: &str, value: JsonRef<'_>) -> Vec<SchemaViolation> {
        let mut walk = Walk { path: String::with_capacity(USUAL_PATH) + name, violations: Vec::new() };
        walk.visit(self, value, 0);
        walk.violations
    }

    /// Whether `value` has this shape's type, without looking inside it.
    pub fn admits(&self, value: JsonRef<'_>) -> bool {
        match self.kind {
            ShapeKind::Any => true,
            ShapeKind::Boolean => value.kind() == JsonKind::Boolean,
            ShapeKind::Integer => value.is_integer(),
            ShapeKind::Number => value.kind() == JsonKind::Number,
            ShapeKind::Text => value.kind() == JsonKind::Text,
            ShapeKind::List(_) => value.kind() == JsonKind::Array,
            ShapeKind::Map(_) | ShapeKind::Object(_) => value.kind() == JsonKind::Object,
        }
    }

    pub(crate) fn wrong_type(&self, value: JsonRef<'_>) -> String {
        match (&self.kind, value.kind()) {
            (ShapeKind::Integer, JsonKind::Number) => "must be a whole number, with no point or exponent".into(),
            (expected, found) => format!("must be {expected}, not {found}"),
        }
    }
}

/// How far the letters of an unknown key are from a known one, if that is clearly a slip and not a newer field.
fn slips_between(typed: &str, known: &str, is_given: impl Fn() -> bool) -> Option<usize> {
    if typed.len().abs_diff(known.len()) > 3 {
        return None;
    }
    let known = letters_of(known);
    let slips = strsim::osa_distance(typed, &known);
    let without_number = |name: &str| name.trim_end_matches(|letter: char| letter.is_ascii_digit()).to_owned();
    // One letter makes another word of a short one: `date` and `data`, `id` and `ip`.
    let is_one_changed =
        || typed.len() == known.len() && typed.bytes().zip(known.bytes()).filter(|(a, b)| a != b).count() == 1;
    let is_other_word = || known.len() < 4 || (known.len() == 4 && is_one_changed());
    let is_sibling = || {
        without_number(typed) == without_number(&known)
            || (is_given() && typed.trim_end_matches('s') == known.trim_end_matches('s'))
    };
    (slips == 0 || (slips == 1 && !is_other_word() && !is_sibling())).then_some(slips)
}

fn lacks_a_zone(instant: &str) -> bool {
    let time = instant.trim().split_once(['T', 't', ' ']).map_or("", |(_, time)| time);
    time.contains(':') && time.bytes().all(|byte| byte.is_ascii_digit() || b":.".contains(&byte))
}

struct Walk {
    path: String,
    violations: Vec<SchemaViolation>,
}

impl Walk {
    fn report(&mut self, kind: ViolationKind, problem: String) {
        let room = if matches!(kind, ViolationKind::Misspelt | ViolationKind::NoZone) {
            2 * MAX_VIOLATIONS
        } else {
            MAX_VIOLATIONS
        };
        if self.violations.len() < room {
            self.violations.push(SchemaViolation { path: self.path.clone(), kind, problem });
        }
    }

    fn within(&mut self, step: &[&str], look: impl FnOnce(&mut Self)) {
        let length = self.path.len();
        step.iter().for_each(|part| self.path.push_str(part));
        look(self);
        self.path.truncate(length);
    }

    fn visit(&mut self, shape: &Shape, value: JsonRef<'_>, depth: usize) {
        if value.is_null() || self.violations.len() >= 2 * MAX_VIOLATIONS || depth > MAX_INPUT_DEPTH {
            return;
        }
        if !shape.admits(value) {
            return self.report(ViolationKind::WrongType, shape.wrong_type(value));
        }
        match &shape.kind {
            ShapeKind::List(item_shape) => {
                let items = value.items().unwrap_or_default();
                self.check_range(shape, items.len() as f64, ["minItems", "maxItems"], " items");
                for (index, item) in items.into_iter().enumerate() {
                    self.within(&["[", &index.to_string(), "]"], |walk| walk.visit(item_shape, item, depth + 1));
                }
            }
            ShapeKind::Map(_) | ShapeKind::Object(_) => self.visit_members(shape, value, depth),
            _ if shape.format.as_deref() == Some("date-time") && value.as_str().is_some_and(|it| lacks_a_zone(&it)) => {
                self.report(
                    ViolationKind::NoZone,
                    "has no time zone; end it with an offset, such as Z or -05:00".into(),
                );
            }
            _ if (shape.values.is_empty() && shape.rules.is_empty()) || self.violations.len() >= MAX_VIOLATIONS => {}
            _ => self.visit_scalar(shape, &value.as_scalar().unwrap_or_default()),
        }
    }

    fn visit_members(&mut self, shape: &Shape, value: JsonRef<'_>, depth: usize) {
        let members = value.members().unwrap_or_default();
        let is_given = |name: &str| members.iter().any(|(key, _)| key == name);
        for property in shape.properties().iter().filter(|own| own.required && !own.read_only && !is_given(&own.name)) {
            self.within(&[".", &property.name], |walk| walk.report(ViolationKind::Missing, "is required".into()));
        }
        for (key, member) in &members {
            self.within(&[".", key], |walk| match shape.member(key) {
                Some(member_shape) => walk.visit(member_shape, *member, depth + 1),
                None => {
                    let typed = letters_of(key);
                    let slips = shape.properties().iter().filter_map(|property| {
                        Some((slips_between(&typed, &property.name, || is_given(&property.name))?, &property.name))
                    });
                    if let Some((_, name)) = slips.min() {
                        walk.report(ViolationKind::Misspelt, format!("is not a known field; did you mean {name}?"));
                    }
                }
            });
        }
    }

    fn visit_scalar(&mut self, shape: &Shape, text: &str) {
        if !shape.values.is_empty() && !shape.values.iter().any(|value| value == text) {
            let near = nearest(text, shape.values.iter().map(String::as_str));
            let problem = match shape.values.len() {
                ..=MOST_VALUES_SHOWN => format!("is not one of the listed values: {}", shape.values.join(", ")),
                count if near.is_empty() => format!("is not one of the {count} listed values"),
                count => format!("is not one of the {count} listed values; did you mean {}?", near.join(", ")),
            };
            self.report(ViolationKind::Unlisted, problem);
        }
        match (&shape.kind, text.parse::<f64>()) {
            (ShapeKind::Text, _) => {
                self.check_range(shape, text.chars().count() as f64, ["minLength", "maxLength"], " characters");
            }
            (_, Ok(number)) => {
                self.check_range(shape, number, ["minimum", "maximum"], "");
                self.check_bound(shape, "exclusiveMinimum", "more than", "", |bound| number > bound);
                self.check_bound(shape, "exclusiveMaximum", "less than", "", |bound| number < bound);
            }
            _ => {}
        }
    }

    fn check_range(&mut self, shape: &Shape, amount: f64, [least, most]: [&str; 2], unit: &str) {
        self.check_bound(shape, least, "at least", unit, |bound| amount >= bound);
        self.check_bound(shape, most, "at most", unit, |bound| amount <= bound);
    }

    fn check_bound(&mut self, shape: &Shape, keyword: &str, relation: &str, unit: &str, holds: impl Fn(f64) -> bool) {
        if let Some(bound) = shape.rule(keyword).and_then(Value::as_f64).filter(|bound| !holds(*bound)) {
            let verb = if unit.is_empty() { "be" } else { "have" };
            self.report(ViolationKind::OutOfRange, format!("must {verb} {relation} {bound}{unit}"));
        }
    }
}
