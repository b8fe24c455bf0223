//! Compares two sides, by name and by field.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use cordboard_executor::{Client, Error};
use cordboard_registry::{Json, Registry};
use serde::Serialize;

use crate::compare::FieldChange;
use crate::folder::Files;
use crate::layout::{Layout, Layouts, Place};
use crate::object::{Extent, Object, Snapshot, Unread};
use crate::options::Options;
use crate::org::{Filter, Org};
use crate::side::{Side, off_thread};

/// How the second side differs from the first.
#[derive(Clone, Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Diff {
    /// By kind, and then by name.
    pub changes: Vec<Change>,
    /// The kinds that could not be compared, or not all of them.
    pub unread: Vec<Unread>,
    /// The kinds that only one side knows of, as when its snapshot was narrowed.
    pub on_one_side: Vec<String>,
}

/// One object that differs.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Change {
    /// Its kind.
    pub kind: String,
    /// Its name.
    pub name: String,
    /// How it differs.
    pub change: ChangeKind,
    /// Its fields that differ. For one that is on one side only, that is all which have a value.
    pub fields: Vec<FieldChange>,
}

/// How an object differs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ChangeKind {
    /// Only the second side has it.
    Added,
    /// Only the first has it.
    Removed,
    /// Both have it.
    Changed,
}

/// Compares two sides. Of a live org, only what the other side knows of is read.
pub async fn diff(registry: &Registry, first: &Side, second: &Side, options: &Options) -> Result<Diff, Error> {
    let layouts = Layouts::new(registry);
    options.chosen_kinds(&layouts)?;
    let (before, after) = match (first, second) {
        (Side::Path(first), Side::Path(second)) => {
            let (layouts, paths, options) = (layouts.clone(), [first.clone(), second.clone()], options.clone());
            let read = move || {
                let [first, second] = paths.map(|path| Files::find(&layouts, &path, &options));
                let (mut first, mut second) = (first?, second?);
                first.drop_equal(&mut second);
                Ok((first.read()?, second.read()?))
            };
            off_thread(read).await?
        }
        (Side::Org(client), known @ (Side::Path(_) | Side::Objects(_))) => {
            let known = known.open(&layouts, options).await?;
            (read_like(client, &layouts, options, &known).await?, known)
        }
        (known, second) => {
            let known = known.open(&layouts, options).await?;
            let other = match second {
                Side::Org(client) => read_like(client, &layouts, options, &known).await?,
                _ => second.open(&layouts, options).await?,
            };
            (known, other)
        }
    };
    compare(&layouts, &before, &after, options)
}

async fn read_like(
    client: &Client,
    layouts: &Arc<Layouts>,
    options: &Options,
    known: &Snapshot,
) -> Result<Snapshot, Error> {
    let mut kinds = Vec::new();
    for (kind, extent) in &known.kinds {
        let (objects, mut filter) = (known.of_kind(kind), Filter::of(options));
        let like = Filter::like(objects);
        filter.names = like.names.filter(|_| *extent != Extent::All);
        filter.fields = like.fields.filter(|_| !objects.is_empty());
        kinds.push((kind.clone(), filter));
    }
    Box::pin(Org::new(client, layouts, options).snapshot(&kinds)).await
}

fn compare(layouts: &Layouts, before: &Snapshot, after: &Snapshot, options: &Options) -> Result<Diff, Error> {
    let mut diff = Diff { unread: [before.unread.clone(), after.unread.clone()].concat(), ..Diff::default() };
    let are_typed = before.is_typed && after.is_typed;
    for kind in BTreeSet::from_iter(before.kinds.keys().chain(after.kinds.keys()).chain(&options.kinds)) {
        let extents =
            [before, after].map(|side| if are_typed { Some(Extent::All) } else { side.kinds.get(kind).copied() });
        let [Some(first), Some(second)] = extents else {
            match diff.unread.iter().any(|unread| unread.kind == *kind) {
                true => {}
                false if options.kinds.contains(kind) => {
                    diff.unread.push(Unread::new(kind, "one side does not hold this kind"))
                }
                false => diff.on_one_side.push(kind.clone()),
            }
            continue;
        };
        let layout = layouts.of(kind)?;
        for (old, new) in pairs(before.of_kind(kind), after.of_kind(kind)) {
            let (change, object) = match (old, new) {
                (Some(old), Some(new)) if !old.is_incomplete && !new.is_incomplete => (ChangeKind::Changed, old),
                (Some(old), None) if second == Extent::All => (ChangeKind::Removed, old),
                (None, Some(new)) if first == Extent::All => (ChangeKind::Added, new),
                _ => continue,
            };
            let fields = changed_fields(&layout, old, new);
            if change != ChangeKind::Changed || !fields.is_empty() {
                diff.changes.push(Change { kind: kind.clone(), name: object.name.clone(), change, fields });
            }
        }
    }
    Ok(diff)
}

/// Objects by name: exactly, or else in any case. Of several with one name, the equal ones are passed over.
fn pairs<'a>(before: &'a [Object], after: &'a [Object]) -> Vec<(Option<&'a Object>, Option<&'a Object>)> {
    let mut groups: BTreeMap<String, [Vec<&Object>; 2]> = BTreeMap::new();
    for (side, objects) in [before, after].into_iter().enumerate() {
        objects.iter().for_each(|object| groups.entry(object.name.to_lowercase()).or_default()[side].push(object));
    }
    let mut pairs = Vec::new();
    for [mut old, mut new] in groups.into_values() {
        old.retain(|own| {
            new.iter().position(|other| other.fields.text() == own.fields.text()).map(|at| new.remove(at)).is_none()
        });
        for own in &old {
            // A row's key is its id, in which case counts.
            let is_lone = old.len() == 1 && new.len() == 1 && own.fields.view().member("key").is_none();
            pairs.push((
                Some(*own),
                new.iter().position(|other| is_lone || other.name == own.name).map(|at| new.remove(at)),
            ));
        }
        pairs.extend(new.into_iter().map(|own| (None, Some(own))));
    }
    pairs
}

fn changed_fields(layout: &Layout, old: Option<&Object>, new: Option<&Object>) -> Vec<FieldChange> {
    let fields = |object: Option<&Object>| object.map_or_else(|| Json::object::<&str>([]), |own| own.fields.clone());
    let (before, after) = match old.zip(new) {
        Some((old, new)) if old.is_whole && !new.is_whole => (old.fields.clone(), layout.as_promoted(old, new)),
        Some((old, new)) if new.is_whole && !old.is_whole => (layout.as_promoted(new, old), new.fields.clone()),
        _ => (fields(old), fields(new)),
    };
    // Each user's own settings are read only on request, and not every reply tells its object's division.
    let was_not_read = |name: &str| {
        let is_personal =
            layout.field(name).is_some_and(|field| matches!(field.place, Place::Part { is_personal: true, .. }));
        let may_be_absent =
            is_personal || name == "division" && old.zip(new).is_some_and(|(old, new)| old.is_whole && new.is_whole);
        may_be_absent && [&before, &after].iter().any(|side| side.view().member(name).is_none())
    };
    let differences = layout.differences(&before, &after).into_iter().filter(|(name, _)| !was_not_read(name));
    let hidden = |mut change: FieldChange| {
        // A variable may have put a secret there.
        for value in [&mut change.before, &mut change.after].into_iter().flatten() {
            *value = layout.redacted(&change.field, value);
        }
        change
    };
    differences.flat_map(|(_, changes)| changes).map(hidden).collect()
}
