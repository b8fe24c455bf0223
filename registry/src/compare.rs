//! Whether two JSON values mean the same to the platform, and where they differ.

use std::borrow::Cow;

use crate::{FieldPath, JsonKind, JsonRef, Shape, ShapeKind, Step};

/// All that an object has when it only points at another.
const REFERENCE_FIELDS: [&str; 4] = ["id", "name", "selfUri", "version"];

/// A value that may be absent.
type Side<'v> = Option<JsonRef<'v>>;

/// Compares values as the platform means them.
///
/// Absent, null and empty are alike, since it gives back one for another. So are `1.0` and `1`, two spellings of one
/// instant in a `date-time` field, two references to one id, and the orders of a set.
#[derive(Clone, Debug, Default)]
pub struct Comparison<'a> {
    shape: Option<&'a Shape>,
    /// The paths, from here, of lists whose order means nothing.
    sets: Vec<&'a [Step]>,
}

/// One field in which two values differ. A side that is absent or null is `None`.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Difference<'v> {
    pub path: FieldPath,
    pub before: Side<'v>,
    pub after: Side<'v>,
}

impl<'a> Comparison<'a> {
    /// For values of this shape. `sets` adds to the lists that the shape describes as having unique items.
    pub fn new(shape: &'a Shape, sets: &'a [FieldPath]) -> Self {
        Self { shape: Some(shape), sets: sets.iter().map(FieldPath::steps).collect() }
    }

    /// For the values of a field.
    pub fn at(&self, path: &FieldPath) -> Self {
        path.steps().iter().fold(self.clone(), |outer, step| outer.child(step.key()))
    }

    /// For a member's values, or with `None` for those of a list's items.
    fn child(&self, key: Option<&str>) -> Self {
        let rest = |set: &&'a [Step]| set.split_first().filter(|(first, _)| first.key() == key).map(|(_, rest)| rest);
        Self {
            shape: self.shape.and_then(|shape| key.map_or(Some(shape.item()), |key| shape.member(key))),
            sets: self.sets.iter().filter_map(rest).collect(),
        }
    }

    /// Whether the values are lists whose order means nothing.
    pub fn is_set(&self) -> bool {
        self.shape.is_some_and(|shape| shape.rule("uniqueItems").is_some())
            || self.sets.iter().any(|set| set.is_empty())
    }

    /// Whether both say the same.
    pub fn same(&self, left: Side<'_>, right: Side<'_>) -> bool {
        self.matches(left, right, false)
    }

    /// Whether `actual` says all that `sent` does. It may have more members, as the platform fills in defaults.
    pub fn contains(&self, actual: Side<'_>, sent: Side<'_>) -> bool {
        self.matches(actual, sent, true)
    }

    /// The innermost fields that differ. A list or a reference differs as a whole.
    pub fn differences<'v>(&self, before: Side<'v>, after: Side<'v>) -> Vec<Difference<'v>> {
        let mut found = Vec::new();
        self.collect(FieldPath::default(), before, after, &mut found);
        found
    }

    /// Whether a value is absent, null, or an empty text, list or object.
    pub fn is_blank(value: Side<'_>) -> bool {
        value.is_none_or(|value| match value.text() {
            text if text.starts_with(['[', '{']) => text[1..].trim_ascii_start().len() == 1,
            text => matches!(text, "null" | "\"\""),
        })
    }

    /// Whether an object only points at another. `name` may be what is being changed, so it takes a link or a bare id.
    pub fn is_reference(value: JsonRef<'_>) -> bool {
        let Some(members) = value.member("id").and_then(|_| value.members()) else { return false };
        let has = |name: &str| members.iter().any(|(key, _)| key == name);
        let has_no_more = members.iter().all(|(key, _)| REFERENCE_FIELDS.contains(&&**key));
        (has("selfUri") || !has("name")) && has_no_more
    }

    /// Each key that either object has, with its value in both.
    pub fn zip_members<'v>(left: Side<'v>, right: Side<'v>) -> Vec<(Cow<'v, str>, Side<'v>, Side<'v>)> {
        let members = |side: Side<'v>| side.and_then(JsonRef::members).unwrap_or_default();
        let (left, right) = (members(left), members(right));
        let mut rows = Vec::with_capacity(left.len().max(right.len()));
        rows.extend(left.into_iter().map(|(key, value)| (key, Some(value), None)));
        for (key, value) in right {
            match rows.iter_mut().find(|(known, ..)| *known == key) {
                Some(row) => row.2 = Some(value),
                None => rows.push((key, None, Some(value))),
            }
        }
        rows
    }

    fn collect<'v>(&self, path: FieldPath, before: Side<'v>, after: Side<'v>, found: &mut Vec<Difference<'v>>) {
        let (before, after) = (before.filter(|value| !value.is_null()), after.filter(|value| !value.is_null()));
        if before.map(JsonRef::text) == after.map(JsonRef::text) {
            return;
        }
        let has_fields = |value: JsonRef<'_>| value.kind() == JsonKind::Object && !Self::is_reference(value);
        let count = found.len();
        if before.is_none_or(has_fields) && after.is_none_or(has_fields) {
            for (key, before, after) in Self::zip_members(before, after) {
                self.child(Some(&key)).collect(path.join(&*key), before, after, found);
            }
        }
        if found.len() == count && !self.same(before, after) {
            found.push(Difference { path, before, after });
        }
    }

    fn matches(&self, actual: Side<'_>, other: Side<'_>, may_have_more: bool) -> bool {
        if actual.map(JsonRef::text) == other.map(JsonRef::text) {
            return true;
        }
        let kind = |side: Side<'_>| side.filter(|_| !Self::is_blank(side)).map(JsonRef::kind);
        let is_reference = [actual, other].into_iter().flatten().any(Self::is_reference);
        match (actual.zip(other), kind(actual), kind(other)) {
            (_, None, None) => true,
            (Some((actual, other)), Some(JsonKind::Object), Some(JsonKind::Object)) if is_reference => {
                self.is_same_reference(actual, other)
            }
            (_, Some(JsonKind::Object) | None, Some(JsonKind::Object) | None) => {
                Self::zip_members(actual, other).into_iter().all(|(key, actual, theirs)| {
                    let is_more = may_have_more && theirs.is_none() && kind(other).is_some();
                    is_more || self.child(Some(&key)).matches(actual, theirs, may_have_more)
                })
            }
            (Some((actual, other)), Some(JsonKind::Array), Some(JsonKind::Array)) => {
                self.lists_match(actual.items().unwrap_or_default(), other.items().unwrap_or_default(), may_have_more)
            }
            // Whole numbers are compared as text above, since large ones do not fit a float.
            (Some((actual, other)), Some(JsonKind::Number), Some(JsonKind::Number)) => {
                !(actual.is_integer() && other.is_integer()) && actual.text().parse::<f64>() == other.text().parse()
            }
            (Some((actual, other)), Some(JsonKind::Text), Some(JsonKind::Text)) => {
                let is_instant = self.shape.is_some_and(|shape| shape.format.as_deref() == Some("date-time"));
                let instant = |value: JsonRef<'_>| value.as_str()?.parse::<jiff::Timestamp>().ok();
                actual.as_str() == other.as_str()
                    || (is_instant && instant(actual).is_some_and(|at| Some(at) == instant(other)))
            }
            _ => false,
        }
    }

    /// A numeric version counts the other object's edits. One that is text chooses among its published versions.
    fn is_same_reference(&self, left: JsonRef<'_>, right: JsonRef<'_>) -> bool {
        let version = self.shape.and_then(|shape| shape.member("version"));
        let is_chosen = version.is_some_and(|version| matches!(version.kind, ShapeKind::Text));
        let agrees = |key: &str| Self::default().same(left.at(key), right.at(key));
        agrees("id")
            && (!is_chosen || left.at("version").is_none() || right.at("version").is_none() || agrees("version"))
    }

    fn lists_match(&self, mut actual: Vec<JsonRef<'_>>, other: Vec<JsonRef<'_>>, may_have_more: bool) -> bool {
        let (is_set, of_items) = (self.is_set(), self.child(None));
        let matches = |own: JsonRef<'_>, item: JsonRef<'_>| of_items.matches(Some(own), Some(item), may_have_more);
        if actual.len() != other.len() {
            return false;
        }
        if !is_set {
            return actual.into_iter().zip(other).all(|(own, item)| matches(own, item));
        }
        other
            .into_iter()
            .all(|item| actual.iter().position(|own| matches(*own, item)).map(|at| actual.remove(at)).is_some())
    }
}
