//! The one notation for where a field is, in params, bodies and replies.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Json, JsonKind, JsonRef, Shape, ShapeKind};

/// The way to a field: `division.id`, `addresses.0.address` (or `addresses[0].address`), `owners[].id` for that
/// field of each item, and `.` for the whole value.
///
/// ```
/// use cordboard_registry::{FieldPath, Json};
///
/// let group = Json::parse(r#"{"owners": [{"id": "a"}, {"id": "b"}]}"#)?;
/// assert_eq!(FieldPath::parse("owners[].id").pick(group.view()), Some(vec!["a", "b"].into()));
/// # Ok::<(), cordboard_registry::JsonError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FieldPath(Vec<Step>);

/// One step of a [`FieldPath`].
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Step {
    /// An object's member.
    Key(String),
    /// A list's item, from 0. In an object it is the member whose key is that number.
    Index(usize),
    /// Every item of a list.
    Each,
}

impl Step {
    /// `007` stays a key.
    fn of_word(word: &str) -> Self {
        word.parse().ok().filter(|index: &usize| index.to_string() == word).map_or_else(|| word.into(), Self::Index)
    }

    /// The key, if the step is one.
    pub fn key(&self) -> Option<&str> {
        if let Self::Key(key) = self { Some(key) } else { None }
    }

    fn selects(&self, child: &Self) -> bool {
        match (self, child) {
            (Self::Each, Self::Index(_)) => true,
            (Self::Index(index), Self::Key(key)) => index.to_string() == *key,
            _ => self == child,
        }
    }
}

impl From<&str> for Step {
    fn from(key: &str) -> Self {
        Self::Key(key.to_owned())
    }
}

impl FieldPath {
    /// Reads the notation. Any text is a path: what is not a list's item is a key.
    pub fn parse(text: &str) -> Self {
        let mut steps = Vec::new();
        for mut word in text.split('.') {
            let mut brackets = Vec::new();
            while let Some((before, inside)) = word.strip_suffix(']').and_then(|word| word.rsplit_once('[')) {
                match Step::of_word(inside) {
                    _ if inside.is_empty() => brackets.push(Step::Each),
                    index @ Step::Index(_) => brackets.push(index),
                    _ => break,
                }
                word = before;
            }
            steps.extend((!word.is_empty()).then(|| Step::of_word(word)));
            steps.extend(brackets.into_iter().rev());
        }
        Self(steps)
    }

    /// The steps, outermost first.
    pub fn steps(&self) -> &[Step] {
        &self.0
    }

    /// This path, one step longer.
    pub fn join(&self, step: impl Into<Step>) -> Self {
        let mut steps = Vec::with_capacity(self.0.len() + 1);
        steps.extend_from_slice(&self.0);
        steps.push(step.into());
        Self(steps)
    }

    /// What follows `prefix`, if the path starts with it.
    pub fn strip_prefix(&self, prefix: &Self) -> Option<Self> {
        prefix.covers(self).then(|| Self(self.0[prefix.0.len()..].to_vec()))
    }

    /// Whether `other` is this field or lies inside it. `[]` covers every index.
    pub fn covers(&self, other: &Self) -> bool {
        self.0.len() <= other.0.len() && self.0.iter().zip(&other.0).all(|(own, other)| own.selects(other))
    }

    /// The value here, which may be null. A path with `[]` has no single value.
    pub fn get<'a>(&self, value: JsonRef<'a>) -> Option<JsonRef<'a>> {
        self.0.iter().try_fold(value, child)
    }

    /// Every value here that is not null, in order.
    pub fn find<'a>(&self, value: JsonRef<'a>) -> Vec<JsonRef<'a>> {
        let descend = |found: Vec<JsonRef<'a>>, step: &Step| match step {
            Step::Each => found.into_iter().filter_map(JsonRef::items).flatten().collect(),
            _ => found.into_iter().filter_map(|value| child(value, step)).collect(),
        };
        self.0.iter().fold(vec![value], descend).into_iter().filter(|value| !value.is_null()).collect()
    }

    /// The value here, with a list for each `[]`. `None` if it is absent or null, in any item.
    pub fn pick(&self, value: JsonRef<'_>) -> Option<Json> {
        pick(&self.0, value)
    }

    /// A copy of `whole` with the value here replaced, and objects made along the way. Everything else keeps its
    /// place and text. `None` if something on the way is of another type, or an index is past a list's end.
    pub fn set(&self, whole: JsonRef<'_>, value: &Json) -> Option<Json> {
        set(&self.0, whole, value)
    }

    /// A copy of `whole` without the value here.
    pub fn remove(&self, whole: JsonRef<'_>) -> Json {
        remove(&self.0, whole)
    }

    /// The shape of the value here, if `whole` describes it.
    pub fn shape<'a>(&self, whole: &'a Shape) -> Option<&'a Shape> {
        self.0.iter().try_fold(whole, |shape, step| match (step, &shape.kind) {
            (Step::Index(_) | Step::Each, ShapeKind::List(item)) => Some(&**item),
            (Step::Index(index), _) => shape.member(&index.to_string()),
            (Step::Key(key), _) => shape.member(key),
            (Step::Each, _) => None,
        })
    }
}

impl JsonRef<'_> {
    /// The value at a [`FieldPath`] such as `cursors.after`, unless it is absent or null.
    pub fn at(self, path: &str) -> Option<Self> {
        let is_one_key = !path.is_empty() && path.bytes().all(|byte| byte.is_ascii_alphabetic());
        let found = if is_one_key { self.member(path) } else { FieldPath::parse(path).get(self) };
        found.filter(|value| !value.is_null())
    }
}

impl Json {
    /// [`FieldPath::set`] for a path of these keys.
    pub fn with_member(&self, keys: &[&str], value: Json) -> Option<Self> {
        keys.iter().map(|key| Step::from(*key)).collect::<FieldPath>().set(self.view(), &value)
    }
}

fn child<'a>(value: JsonRef<'a>, step: &Step) -> Option<JsonRef<'a>> {
    match step {
        Step::Key(key) => value.member(key),
        Step::Index(index) if value.kind() == JsonKind::Array => value.items()?.get(*index).copied(),
        Step::Index(index) => value.member(&index.to_string()),
        Step::Each => None,
    }
}

fn pick(steps: &[Step], value: JsonRef<'_>) -> Option<Json> {
    match steps.split_first() {
        None => (!value.is_null()).then(|| value.to_owned()),
        Some((Step::Each, rest)) => {
            value.items()?.into_iter().map(|item| pick(rest, item)).collect::<Option<Vec<_>>>().map(Json::from)
        }
        Some((step, rest)) => pick(rest, child(value, step)?),
    }
}

fn set(steps: &[Step], whole: JsonRef<'_>, value: &Json) -> Option<Json> {
    let Some((step, rest)) = steps.split_first() else { return Some(value.clone()) };
    let null = Json::null();
    let key = match step {
        Step::Key(key) => key.clone(),
        Step::Index(index) if whole.kind() == JsonKind::Object => index.to_string(),
        Step::Index(index) => {
            let mut items = if whole.is_null() { Vec::new() } else { whole.items()? };
            items.extend((*index == items.len()).then(|| null.view()));
            let changed = set(rest, *items.get(*index)?, value)?;
            let mut items: Vec<Json> = items.into_iter().map(JsonRef::to_owned).collect();
            items[*index] = changed;
            return Some(items.into());
        }
        Step::Each => {
            let items = whole.items()?.into_iter().map(|item| set(rest, item, value));
            return items.collect::<Option<Vec<_>>>().map(Json::from);
        }
    };
    let old = if whole.is_null() { Vec::new() } else { whole.members()? };
    let mut members: Vec<_> = old.into_iter().map(|(key, value)| (key, value.to_owned())).collect();
    match members.iter_mut().rev().find(|(name, _)| *name == key) {
        Some((_, member)) => *member = set(rest, member.view(), value)?,
        None => members.push((key.into(), set(rest, null.view(), value)?)),
    }
    Some(Json::object(members))
}

fn remove(steps: &[Step], whole: JsonRef<'_>) -> Json {
    let Some((step, rest)) = steps.split_first() else { return Json::null() };
    let kept = |place: Step, value: JsonRef<'_>| match step.selects(&place) {
        true => (!rest.is_empty()).then(|| remove(rest, value)),
        false => Some(value.to_owned()),
    };
    if let Some(items) = whole.items() {
        Json::array(items.into_iter().enumerate().filter_map(|(index, item)| kept(Step::Index(index), item)))
    } else if let Some(members) = whole.members() {
        Json::object(members.iter().filter_map(|(key, value)| Some((key, kept(Step::from(&**key), *value)?))))
    } else {
        whole.to_owned()
    }
}

impl From<&str> for FieldPath {
    fn from(text: &str) -> Self {
        Self::parse(text)
    }
}

/// For keys that the notation cannot spell, such as `site.id`.
impl FromIterator<Step> for FieldPath {
    fn from_iter<I: IntoIterator<Item = Step>>(steps: I) -> Self {
        Self(steps.into_iter().collect())
    }
}

impl fmt::Display for FieldPath {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.is_empty() {
            return formatter.write_str(".");
        }
        self.0.iter().enumerate().try_for_each(|(position, step)| {
            let dot = if position == 0 { "" } else { "." };
            match step {
                Step::Key(key) => formatter.write_str(dot).and_then(|()| formatter.write_str(key)),
                Step::Index(index) => write!(formatter, "{dot}{index}"),
                Step::Each => formatter.write_str("[]"),
            }
        })
    }
}

impl Serialize for FieldPath {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for FieldPath {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).map(|text| Self::parse(&text))
    }
}
