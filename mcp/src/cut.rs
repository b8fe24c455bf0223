//! Picks part of a JSON value, and cuts it to a size. What is kept keeps its order and its text.

use std::borrow::Cow;
use std::num::NonZeroUsize;

use cordboard_executor::Error;
use cordboard_registry::{Json, JsonKind, JsonRef};

/// Below this depth a value is left out whole, to be asked for as a part.
const DEEPEST: usize = 6;
const MOST_KEYS_NAMED: usize = 30;

/// What a client asked to see of a value.
#[derive(Clone, Default)]
pub struct Window {
    pub part: String,
    pub offset: usize,
    pub limit: Option<NonZeroUsize>,
    pub fields: Vec<String>,
}

/// A list, object or text that is not shown to its end.
pub struct Cut {
    /// A JSON pointer into the whole value.
    pub part: String,
    pub unit: &'static str,
    pub from: usize,
    pub shown: usize,
    pub total: usize,
}

type Entries<'a> = Vec<(Cow<'a, str>, JsonRef<'a>)>;

impl Window {
    /// Takes a `$ref`'s `#/a/b`, and `a/b`, for the part `/a/b`.
    pub fn at(part: String, offset: usize) -> Self {
        let part = match part.trim_start_matches('#') {
            "" | "/" => String::new(),
            steps => format!("/{}", steps.strip_prefix('/').unwrap_or(steps)),
        };
        Self { part, offset, ..Self::default() }
    }

    /// At most `room` bytes of `whole`, which is compact. Without a `part`, the offset, limit and fields apply to the
    /// page's `list` if it has one.
    pub fn show(&self, whole: JsonRef<'_>, list: Option<&str>, room: usize) -> Result<(Json, Vec<Cut>), Error> {
        let picked = pick(whole, &self.part)?;
        let list = list.filter(|list| self.part.is_empty() && whole.at(list).is_some());
        let keys: Vec<&str> = list.map(|list| list.split('.').collect()).unwrap_or_default();
        let target = keys.iter().fold(self.part.clone(), |pointer, key| child(&pointer, key));
        let inner = list.and_then(|list| whole.at(list)).unwrap_or(picked);
        let narrowed =
            picked.to_owned().with_member(&keys, keep_fields(inner, &self.fields)).unwrap_or_else(Json::null);
        let mut cutter = Cutter { window: self, target, cuts: Vec::new() };
        let shown = cutter.fit(narrowed.view(), &self.part, room, 0);
        Ok((shown, cutter.cuts))
    }
}

struct Cutter<'a> {
    window: &'a Window,
    /// Where the window's offset and limit apply.
    target: String,
    cuts: Vec<Cut>,
}

impl Cutter<'_> {
    fn fit(&mut self, value: JsonRef<'_>, part: &str, room: usize, depth: usize) -> Json {
        let has_range = self.window.offset > 0 || self.window.limit.is_some();
        let is_target = has_range && part == self.target;
        let holds_target =
            |part: &str, target: &str| has_range && format!("{target}/").starts_with(&format!("{part}/"));
        if value.text().len() <= room && !holds_target(part, &self.target) {
            return value.to_owned();
        }
        let from = if is_target { self.window.offset } else { 0 };
        let most = self.window.limit.filter(|_| is_target).map_or(usize::MAX, usize::from);
        let mut cut = Cut { part: part.into(), unit: "bytes", from, shown: 0, total: value.text().len() };
        let shown = match (value.as_str(), entries(value)) {
            (Some(text), _) => {
                let start = start_of(text.chars().skip(from).take(most), room);
                (cut.unit, cut.shown, cut.total) = ("characters", start.chars().count(), text.chars().count());
                start.into()
            }
            (_, Some(entries)) if depth < DEEPEST || holds_target(part, &self.target) => {
                let is_list = value.kind() == JsonKind::Array;
                let wanted: Entries<'_> = entries.iter().skip(from).take(most).cloned().collect();
                let cost = |(key, value): &(Cow<'_, str>, JsonRef<'_>)| {
                    value.text().len() + 1 + if is_list { 0 } else { Json::from(&**key).text().len() + 1 }
                };
                let costs: Vec<usize> = wanted.iter().map(cost).collect();
                let on_the_way = wanted.iter().position(|(key, _)| holds_target(&child(part, key), &self.target));
                let (count, shrunk) = share(&costs, room.saturating_sub(2), is_list, on_the_way);
                let others = |index: usize| costs[..count].iter().sum::<usize>() - wanted[index].1.text().len();
                let mut kept = Vec::new();
                for (index, (key, value)) in wanted[..count].iter().enumerate() {
                    kept.push(match shrunk {
                        Some(shrunk) if shrunk == index => (
                            key,
                            self.fit(*value, &child(part, key), room.saturating_sub(2 + others(index)), depth + 1),
                        ),
                        _ => (key, JsonRef::to_owned(*value)),
                    });
                }
                (cut.unit, cut.shown, cut.total) = (if is_list { "items" } else { "members" }, count, entries.len());
                if is_list { Json::array(kept.into_iter().map(|(_, item)| item)) } else { Json::object(kept) }
            }
            _ if value.text().len() <= room.max("false".len()) => return value.to_owned(),
            _ => Json::null(),
        };
        if from.saturating_add(cut.shown) < cut.total {
            self.cuts.push(cut);
        }
        shown
    }
}

/// How many entries to keep, and which one of them to cut in turn. A list keeps whole items. An object keeps its
/// small members around one large one, as a page keeps its counts around its list.
fn share(costs: &[usize], room: usize, is_list: bool, on_the_way: Option<usize>) -> (usize, Option<usize>) {
    let total: usize = costs.iter().sum();
    if total <= room {
        return (costs.len(), on_the_way);
    }
    let largest = on_the_way.or_else(|| (0..costs.len()).max_by_key(|index| costs[*index]));
    if let Some(largest) = largest.filter(|largest| !is_list && total - costs[*largest] <= room / 2) {
        return (costs.len(), Some(largest));
    }
    let sums = costs.iter().scan(0, |sum, cost| {
        *sum += cost;
        Some(*sum)
    });
    match sums.take_while(|sum| *sum <= room).count() {
        0 => (1, Some(0)),
        count => (count, on_the_way.filter(|index| *index < count)),
    }
}

/// As much of a text as takes `room` bytes in JSON.
pub fn start_of(letters: impl Iterator<Item = char>, room: usize) -> String {
    let mut size = 2;
    let fits = |letter: &char| {
        size += match letter {
            '"' | '\\' | '\n' | '\r' | '\t' => 2,
            '\0'..' ' => 6,
            _ => letter.len_utf8(),
        };
        size <= room
    };
    letters.take_while(fits).collect()
}

fn entries(value: JsonRef<'_>) -> Option<Entries<'_>> {
    let numbered = |(index, item): (usize, _)| (index.to_string().into(), item);
    value.members().or_else(|| Some(value.items()?.into_iter().enumerate().map(numbered).collect()))
}

pub fn child(pointer: &str, key: &str) -> String {
    format!("{pointer}/{}", key.replace('~', "~0").replace('/', "~1"))
}

fn pick<'a>(whole: JsonRef<'a>, pointer: &str) -> Result<JsonRef<'a>, Error> {
    pointer.split('/').skip(1).try_fold(whole, |value, step| {
        let (step, entries) = (step.replace("~1", "/").replace("~0", "~"), entries(value).unwrap_or_default());
        entries.iter().rev().find(|(key, _)| *key == step).map(|(_, value)| *value).ok_or_else(|| {
            let keys: Vec<&str> = entries.iter().take(MOST_KEYS_NAMED).map(|(key, _)| &**key).collect();
            Error::refused(format!("there is no part {pointer}: no `{step}` is among [{}]", keys.join(", ")))
        })
    })
}

/// Keeps the named fields of an object, or of each object in a list. With none named, it keeps all.
pub fn keep_fields(value: JsonRef<'_>, fields: &[impl AsRef<str>]) -> Json {
    if fields.is_empty() {
        return value.to_owned();
    }
    let of_object = |value: JsonRef<'_>| {
        let Some(members) = value.members() else { return value.to_owned() };
        Json::object(members.into_iter().filter_map(|(key, member)| {
            let tails: Vec<&str> = fields.iter().filter_map(|field| field.as_ref().strip_prefix(&*key)).collect();
            let inner: Vec<&str> = tails.iter().filter_map(|tail| tail.strip_prefix('.')).collect();
            match (tails.contains(&""), inner.is_empty()) {
                (true, _) => Some((key, member.to_owned())),
                (false, false) => Some((key, keep_fields(member, &inner))),
                (false, true) => None,
            }
        }))
    };
    value.items().map_or_else(|| of_object(value), |items| Json::array(items.into_iter().map(of_object)))
}

pub fn compact(json: JsonRef<'_>) -> Json {
    JsonRef::parse(&json.compact()).map_or_else(|_| json.to_owned(), JsonRef::to_owned)
}
