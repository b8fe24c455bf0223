//! What refers to an object.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use cordboard_executor::{Call, Client, Error};
use cordboard_registry::{Fact, FieldPath, Json, JsonRef, Kind, Params, Registry, Shape, ShapeKind};
use cordboard_runs::{Plan, Step};
use http::StatusCode;
use serde::Serialize;

use crate::index::{Entry, Index};
use crate::layout::{Field, Layout, Layouts, Links, Place, first_key};
use crate::object::{Object, Unread, label};
use crate::options::Options;
use crate::org::{Filter, Org, is_fatal};
use crate::platform::{self, Content, TRACKED};
use crate::side::Side;
use crate::yaml;

const CONSUMERS: &str = "getArchitectDependencytrackingConsumingresources";
const PAGE_SIZE: usize = 100;
const REBUILDING: &str = "the platform is rebuilding its index of what uses what, so uses in flows may be missing";
/// What [`Use::field`] is where only the platform's index tells of a use.
const TRACKED_FIELD: &str = "(dependency tracking)";
const MOST_NAMED: usize = 5;

/// What refers to an object.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Uses {
    /// By kind, and then by name.
    pub uses: Vec<Use>,
    /// Why there may be more.
    pub unread: Vec<Unread>,
}

/// One field of one object that refers to another.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[non_exhaustive]
pub struct Use {
    /// The kind of the object that has the field.
    pub kind: String,
    /// Its name.
    pub name: String,
    /// The field.
    pub field: String,
    /// Its id, in a live org.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
}

/// Objects by their kind and name, each with what refers to it.
pub type Used = BTreeMap<(String, String), Uses>;

impl Uses {
    /// Such as `it is in use by the queue Support (wrapupCodes)`, unless it is known not to be.
    pub fn in_words(&self) -> Option<String> {
        let named =
            self.uses.iter().take(MOST_NAMED).map(|own| format!("the {} ({})", label(&own.kind, &own.name), own.field));
        let more = self.uses.len().checked_sub(MOST_NAMED).filter(|more| *more > 0).map(|more| format!("{more} more"));
        let users = (!self.uses.is_empty())
            .then(|| format!("it is in use by {}", Vec::from_iter(named.chain(more)).join(", ")));
        let doubt = self
            .unread
            .first()
            .map(|first| format!("not all that may use it is known ({}: {})", first.kind, first.cause));
        Some(Vec::from_iter(users.into_iter().chain(doubt)).join("; ")).filter(|words| !words.is_empty())
    }
}

/// What refers to the object of this kind whose natural key, name or id this is.
pub async fn uses(registry: &Registry, side: &Side, kind: &str, name: &str, options: &Options) -> Result<Uses, Error> {
    let layouts = Layouts::new(registry);
    let layout = layouts.of_covered(kind)?;
    let ambiguous = |found: &[&Entry]| {
        let names = Vec::from_iter(found.iter().map(|entry| entry.name.as_str())).join(", ");
        Error::refused(format!("{name} could be any of these: {names}"))
    };
    if let Side::Org(client) = side {
        let mut org = Org::new(client, &layouts, options);
        org.list(kind, &if layout.kind.search.is_some() { Filter::named([name]) } else { Filter::default() }).await?;
        let id = match org.lists[kind].as_ref().map_err(Error::clone)?.find(name, None).as_slice() {
            [only] => only.id.clone(),
            [] => client
                .locate(&layout.kind, name, &[], false)
                .await
                .map_err(|error| error.during(label(kind, name)))?
                .pop()
                .unwrap_or_default(),
            several => return Err(ambiguous(several)),
        };
        return uses_of_ids(&mut org, &[(kind.to_owned(), id)])
            .await?
            .pop()
            .flatten()
            .ok_or_else(|| Error::refused(format!("there is no {}", label(kind, name))));
    }
    let (snapshot, mut index) = (side.open(&layouts, options).await?, Index::default());
    snapshot.of_kind(kind).iter().for_each(|object| index.add(&layout, Entry::named(&layout, object.fields.view())));
    // What is built in, or of a kind that the files lack, can be referred to all the same.
    let is_there = !index.find(name, None).is_empty();
    if !is_there {
        index.add(&layout, Entry::called(name));
    }
    let key = match index.find(name, None).as_slice() {
        [first, others @ ..] if others.iter().all(|other| other.name == first.name) => {
            (kind.to_owned(), first.name.clone())
        }
        several => return Err(ambiguous(several)),
    };
    let mut used = Used::from([(key.clone(), Uses::default())]);
    for object in &snapshot.objects {
        note_uses(&layouts, object, None, &|own| (own == kind).then_some(&index), &mut used);
    }
    let mut found = used.remove(&key).unwrap_or_default();
    found.uses.sort();
    found.uses.dedup();
    match !is_there && found.uses.is_empty() {
        true => {
            Err(Error::refused(format!("the files have no {}, and nothing in them refers to one", label(kind, name))))
        }
        false => Ok(found),
    }
}

/// Gives each step of a plan that deletes something in use a note of what uses it. The result is the places of those
/// steps. Users are passed over, since telling would take a read of every queue, group and team.
pub async fn note_uses_in(client: &Client, plan: &mut Plan) -> Result<Vec<usize>, Error> {
    let deleted = |(place, step): (usize, &Step)| {
        let (id, kind) = (step.deleted_id()?, client.registry().kinds().get(step.kind.as_ref()?).ok()?);
        (kind.search.is_none() && can_be_used(&kind)).then(|| (place, (kind.name.clone(), id)))
    };
    let (places, objects): (Vec<_>, Vec<_>) = plan.steps().iter().enumerate().filter_map(deleted).unzip();
    if objects.is_empty() {
        return Ok(places);
    }
    let mut org = Org::new(client, &Layouts::new(client.registry()), &Options::default());
    let (found, mut noted) = (Box::pin(uses_of_ids(&mut org, &objects)).await?, Vec::new());
    let going = HashSet::<&String>::from_iter(objects.iter().map(|(_, id)| id));
    for (place, mut found) in places.into_iter().zip(found).filter_map(|(place, found)| Some((place, found?))) {
        found.uses.retain(|own| own.id.as_ref().is_none_or(|id| !going.contains(id)));
        if let Some(words) = found.in_words() {
            plan.add_note(place, &words);
            noted.push(place);
        }
    }
    Ok(noted)
}

/// What refers to each of these objects, given by kind and id, for no more reads than one would take. `None` for one
/// that does not exist, or whose kind snapshots do not hold.
pub async fn uses_of_ids(org: &mut Org, objects: &[(String, String)]) -> Result<Vec<Option<Uses>>, Error> {
    let (layouts, mut entries) = (org.layouts.clone(), Vec::new());
    for (kind, id) in objects {
        if layouts.of_covered(kind).is_ok_and(|layout| can_be_used(&layout.kind)) {
            org.list_ids(kind, BTreeSet::from([id.clone()])).await?;
        }
        entries.push(org.index(kind).and_then(|index| index.with_id(id)).map(|entry| (kind, entry.clone())));
    }
    let mut used = Used::from_iter(
        entries.iter().flatten().map(|(kind, entry)| (((*kind).clone(), entry.name.clone()), Uses::default())),
    );
    let wanted = HashSet::from_iter(entries.iter().flatten().map(|(kind, _)| kind.as_str()));
    let mut kinds = Vec::new();
    for kind in layouts.covered().into_iter().filter(|_| !wanted.is_empty()) {
        let (layout, mut filter) = (layouts.of(&kind)?, Filter::default());
        let fields =
            layout.fields.iter().filter(|field| filter.reads(field) && may_refer(&layouts, &layout, field, &wanted));
        filter.fields =
            Some(fields.map(|field| field.name.clone()).collect()).filter(|fields: &BTreeSet<_>| !fields.is_empty());
        kinds.extend(filter.fields.is_some().then_some((kind, filter)));
    }
    let earlier = std::mem::take(&mut org.unread);
    org.list_all(&kinds).await?;
    for (kind, filter) in &kinds {
        let mut read = Vec::new();
        org.read(kind, filter, &mut |entry, object| read.push((entry.id, object))).await?;
        for (id, object) in read {
            note_uses(&layouts, &object, Some(id), &|own| org.index(own), &mut used);
        }
    }
    let (unread, mut all) = (std::mem::replace(&mut org.unread, earlier), Vec::new());
    for entry in &entries {
        let Some((kind, entry)) = entry else {
            all.push(None);
            continue;
        };
        let mut found = used[&((*kind).clone(), entry.name.clone())].clone();
        found.unread.clone_from(&unread);
        match add_tracked(&org.client, kind, entry, &mut found).await {
            Err(error) if is_fatal(&error) => return Err(error),
            outcome => {
                found.unread.extend(outcome.err().map(|error| Unread::new("flow", error.during("dependency tracking"))))
            }
        }
        found.uses.sort();
        found.uses.dedup();
        all.push(Some(found));
    }
    Ok(all)
}

/// Nothing refers to a setting, or to a table's row.
fn can_be_used(kind: &Kind) -> bool {
    !kind.is_singleton() && (!kind.has_chosen_ids() || kind.scope.is_empty())
}

/// The fields that hold plain names, each with their kind.
pub fn plain_names(layout: &Layout) -> Vec<(&'static str, FieldPath)> {
    let declared = layout
        .kind
        .facts
        .iter()
        .filter_map(|fact| if let Fact::NamesOf { kind, fields } = fact { Some((*kind, *fields)) } else { None });
    declared.flat_map(|(kind, fields)| fields.iter().map(move |field| (kind, FieldPath::parse(field)))).collect()
}

/// Every value in a flow's definition, any of which may be an object's name.
pub fn texts_in_flow(object: &Object) -> BTreeSet<String> {
    let definition =
        object.fields.view().at(Content::Flow.field()).and_then(JsonRef::as_str).filter(|_| object.kind == "flow");
    let documents = definition.and_then(|text| yaml::documents(&text).ok()).unwrap_or_default();
    documents.iter().flat_map(yaml::Node::texts).map(String::from).collect()
}

fn note_uses<'a>(
    layouts: &Layouts,
    object: &Object,
    id: Option<String>,
    index: &dyn Fn(&str) -> Option<&'a Index>,
    used: &mut Used,
) {
    let Ok(layout) = layouts.of(&object.kind) else { return };
    let mut note = |kind: &str, name: &str, target: Option<&_>, field: String| {
        for entry in index(kind).map(|index| index.find(name, target)).unwrap_or_default() {
            let is_itself = kind == object.kind && entry.name == object.name;
            if let Some(found) = used.get_mut(&(kind.to_owned(), entry.name.clone())).filter(|_| !is_itself) {
                found.uses.push(Use {
                    kind: object.kind.clone(),
                    name: object.name.clone(),
                    field: field.clone(),
                    id: id.clone(),
                });
            }
        }
    };
    layouts.each_reference(&layout, &object.fields, |found| {
        // What is within an object is a part of it, and no use.
        let is_parent = layout.field(found.field()).is_some_and(|field| matches!(field.place, Place::Parent));
        for (target, name) in found.targets().filter_map(|target| Some((target, found.name().filter(|_| !is_parent)?)))
        {
            note(&target.kind.name, name, Some(&target.clone()), found.path.to_owned());
        }
    });
    for (kind, path) in plain_names(&layout) {
        for name in path.find(object.fields.view()).into_iter().filter_map(JsonRef::as_str) {
            note(kind, &name, None, path.to_string().replace("[]", ""));
        }
    }
    for text in texts_in_flow(object) {
        TRACKED.iter().for_each(|(kind, _)| note(kind, &text, None, Content::Flow.field().to_owned()));
    }
}

fn may_refer(layouts: &Layouts, layout: &Layout, field: &Field, kinds: &HashSet<&str>) -> bool {
    fn within(
        layouts: &Layouts,
        shape: &Shape,
        links: &Links,
        kinds: &HashSet<&str>,
        seen: &mut HashSet<&'static str>,
    ) -> bool {
        let mut targets = [&links.values, &links.keys].into_iter().flatten().flat_map(|reference| &reference.targets);
        targets.any(|target| kinds.contains(target.kind.name.as_str()))
            || links.values.is_none()
                && match &shape.kind {
                    ShapeKind::List(inner) | ShapeKind::Map(inner) => {
                        within(layouts, inner, &Links::default(), kinds, seen)
                    }
                    ShapeKind::Object(object) if seen.insert(object.name()) => {
                        let mut writable = object.properties().iter().filter(|own| !own.read_only);
                        writable.any(|own| within(layouts, &own.shape, &layouts.links(shape, own), kinds, seen))
                    }
                    _ => false,
                }
    }
    match &field.place {
        Place::Parent | Place::Content(_) => false,
        Place::Members { list, .. } => list.of.iter().any(|kind| kinds.contains(kind)),
        _ if plain_names(layout).iter().any(|(kind, path)| kinds.contains(kind) && first_key(path) == field.name) => {
            true
        }
        _ => within(layouts, &field.shape, &field.links, kinds, &mut HashSet::new()),
    }
}

/// Adds what only the platform's dependency tracking knows, which is above all the uses within flows.
async fn add_tracked(client: &Client, kind: &str, entry: &Entry, found: &mut Uses) -> Result<(), Error> {
    let Some(word) = platform::tracked_type(kind, entry.sort.as_deref()) else { return Ok(()) };
    for page in 1.. {
        let params = Params::new()
            .with("id", &entry.id)
            .with("objectType", &word)
            .with("pageSize", PAGE_SIZE)
            .with("pageNumber", page);
        let reply = match client.execute(Call::new(CONSUMERS, params)).await {
            // The index has only what Architect has come across.
            Err(error) if error.status() == Some(StatusCode::NOT_FOUND) => break,
            reply => reply?,
        };
        let body = reply.json().unwrap_or_else(|_| Json::null());
        let items = body.view().at("entities").and_then(JsonRef::items).unwrap_or_default();
        for item in items.iter().filter(|item| item.at("deleted").is_none_or(|deleted| deleted.text() != "true")) {
            let text = |field: &str| item.at(field).and_then(JsonRef::as_str).unwrap_or_default().into_owned();
            let ((kind, name), id) = (platform::of_tracked(&text("type"), &text("name")), Some(text("id")));
            if found.uses.iter().all(|known| known.id != id) {
                let field = if kind == "flow" { Content::Flow.field() } else { TRACKED_FIELD }.to_owned();
                found.uses.push(Use { kind, name, field, id });
            }
        }
        if reply.status() == StatusCode::PARTIAL_CONTENT {
            found.unread.push(Unread::new("flow", REBUILDING));
            break;
        } else if items.is_empty()
            || body.view().at("pageCount").and_then(JsonRef::as_u64).is_none_or(|count| page >= count)
        {
            break;
        }
    }
    Ok(())
}
