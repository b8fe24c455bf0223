//! The fields of each kind's files, worked out from the table of kinds.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use cordboard_executor::Error;
use cordboard_registry::{
    Descriptor, Fact, FieldPath, Json, Kind, Members, ObjectView, Params, Property, REDACTED, Reference, Registry,
    Shape, ShapeKind, Step, WriteRule, holds_ids_of, placeholders,
};

use crate::platform::{self, Content, MemberList};

/// What the ids in a value stand for, and those in its keys if it is a map.
#[derive(Clone, Default)]
pub struct Links {
    pub values: Option<Reference>,
    pub keys: Option<Reference>,
}

pub struct Field {
    pub name: String,
    pub shape: Shape,
    pub links: Links,
    pub place: Place,
}

/// Where the platform keeps a field.
pub enum Place {
    /// In the object's path.
    Parent,
    /// In the object, under these names in the bodies that take it.
    Own {
        is_read: bool,
        create: Option<String>,
        update: Option<String>,
    },
    /// Each key is a field of a member in a file, and what its id stands for.
    Members {
        list: &'static MemberList,
        members: Box<Members>,
        keys: Vec<(String, Reference)>,
    },
    Part {
        write: Arc<Descriptor>,
        get: Arc<Descriptor>,
        is_personal: bool,
    },
    Content(Content),
}

pub struct Layout {
    pub kind: Arc<Kind>,
    /// The kinds that fill [`Kind::scope`].
    pub parents: Vec<Arc<Kind>>,
    pub fields: Vec<Field>,
    /// The fields that make its name: its parents, and then its natural key.
    pub naming: Vec<FieldPath>,
    pub left_out: Vec<FieldPath>,
    pub sets: Vec<FieldPath>,
}

/// Holds each layout once it is worked out.
pub struct Layouts {
    pub registry: Registry,
    layouts: Mutex<HashMap<String, Arc<Layout>>>,
    /// By the address of a property, which lasts as long as the program.
    links: Mutex<HashMap<usize, Arc<Links>>>,
}

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Whether snapshots hold this kind.
pub fn can_snapshot(registry: &Registry, kind: &Kind) -> bool {
    kind.is_configuration() && platform::is_configuration(&kind.name) && parents(registry, kind).is_some()
}

/// A kind's entry in `kinds --json`, with whether snapshots hold it and promotions write it.
pub fn with_coverage(registry: &Registry, kind: &Kind, summary: Json) -> Json {
    let facts = [("snapshot", can_snapshot(registry, kind)), ("promote", can_promote(registry, kind))];
    facts.into_iter().fold(summary, |all, (key, value)| all.with_member(&[key], value.into()).unwrap_or(all))
}

/// Whether a promotion writes this kind.
pub fn can_promote(registry: &Registry, kind: &Kind) -> bool {
    let is_written = kind.create.is_some() || kind.update.is_some() || Content::of(&kind.name).is_some();
    can_snapshot(registry, kind) && is_written && platform::is_promoted(&kind.name)
}

/// `None` if one of them cannot be walked, or has too many objects for that.
fn parents(registry: &Registry, kind: &Kind) -> Option<Vec<Arc<Kind>>> {
    let parent = |(depth, name): (usize, &String)| {
        let parent = registry.kinds().scope_kind(kind, name)?;
        let is_listed = parent.list.is_some() && parent.search.is_none() && !parent.key.is_empty();
        let is_known = registry.kinds().get(&parent.name).is_ok() && platform::is_configuration(&parent.name);
        (is_listed && is_known && parent.scope.len() == depth).then_some(parent)
    };
    kind.scope.iter().enumerate().map(parent).collect()
}

pub fn first_key(path: &FieldPath) -> &str {
    path.steps().first().and_then(Step::key).unwrap_or_default()
}

pub fn body_shape(write: &Descriptor) -> Option<&Shape> {
    write.body().map(|body| body.shape.item())
}

/// What a write's body calls a field of the object.
fn name_in_body(kind: &Kind, write: Option<&Arc<Descriptor>>, field: &str) -> Option<String> {
    let properties = body_shape(write?)?.properties();
    if properties.is_empty() {
        return Some(field.to_owned());
    }
    let writable = || properties.iter().filter(|own| !own.read_only);
    let is_renamed = |own: &&Property| holds_ids_of(&own.name, field) && kind.shape.property(&own.name).is_none();
    writable().find(|own| own.name == field).or_else(|| writable().find(is_renamed)).map(|own| own.name.clone())
}

/// The params with these ids in the operation's path.
pub fn at_path(operation: &Descriptor, ids: &[String]) -> Params {
    let fill = |params: Params, (name, id): (&str, &String)| {
        let is_number = operation.param(name).is_some_and(|param| matches!(param.shape.kind, ShapeKind::Integer));
        params.with(name, Json::parse(id).ok().filter(|_| is_number).unwrap_or_else(|| id.into()))
    };
    placeholders(&operation.path).zip(ids).fold(Params::new(), fill)
}

impl Layouts {
    pub fn new(registry: &Registry) -> Arc<Self> {
        Arc::new(Self { registry: registry.clone(), layouts: Mutex::default(), links: Mutex::default() })
    }

    /// The kinds that snapshots hold, by name.
    pub fn covered(&self) -> Vec<String> {
        let all = self.registry.kinds().all().into_iter();
        all.filter(|kind| can_snapshot(&self.registry, kind)).map(|kind| kind.name.clone()).collect()
    }

    /// Refuses a kind that snapshots do not hold.
    pub fn of_covered(&self, name: &str) -> Result<Arc<Layout>, Error> {
        let layout = self.of(name)?;
        match can_snapshot(&self.registry, &layout.kind) {
            true => Ok(layout),
            false => Err(Error::refused(format!("snapshots do not hold the kind {name}"))),
        }
    }

    pub fn of(&self, name: &str) -> Result<Arc<Layout>, Error> {
        if let Some(layout) = lock(&self.layouts).get(name) {
            return Ok(layout.clone());
        }
        let layout = Arc::new(self.work_out(self.registry.kinds().get(name)?));
        lock(&self.layouts).insert(name.to_owned(), layout.clone());
        Ok(layout)
    }

    pub fn links(&self, holder: &Shape, property: &'static Property) -> Arc<Links> {
        let address = std::ptr::from_ref(property) as usize;
        let find = || {
            let reference = |key: &str| self.usable(self.registry.kinds().member_reference(holder, key));
            let is_map = matches!(property.shape.kind, ShapeKind::Map(_));
            let keys = is_map.then(|| reference(&format!("{}{{}}", property.name))).flatten();
            Arc::new(Links { values: reference(&property.name), keys })
        };
        lock(&self.links).entry(address).or_insert_with(find).clone()
    }

    /// Without the kinds whose names cannot be listed.
    fn usable(&self, reference: Option<Reference>) -> Option<Reference> {
        let mut reference = reference?;
        reference.targets.retain(|target| {
            let kind = self.registry.kinds().get(&target.kind.name);
            kind.is_ok_and(|kind| {
                kind.list.is_some() && !kind.key.is_empty() && parents(&self.registry, &kind).is_some()
            })
        });
        (!reference.targets.is_empty()).then_some(reference)
    }

    fn work_out(&self, kind: Arc<Kind>) -> Layout {
        let parents = parents(&self.registry, &kind).unwrap_or_default();
        let in_path = kind.scope.iter().zip(&parents).take(placeholders(&kind.route).count());
        let mut fields = Vec::from_iter(in_path.map(|(name, parent)| Field {
            name: name.clone(),
            shape: ShapeKind::Text.into(),
            links: Links { values: Some(parent.clone().into()), keys: None },
            place: Place::Parent,
        }));
        let own_keys = fields.iter().map(|field| FieldPath::default().join(&*field.name));
        let naming = Vec::from_iter(own_keys.chain(kind.key.iter().cloned()));
        let (left_out, sets) = declared_fields(&kind);
        let mut layout = Layout { kind, parents, fields: Vec::new(), naming, left_out, sets };
        let apart = self.fields_apart(&layout.kind);
        for field in self.own_fields(&layout) {
            let is_new = fields.iter().chain(&apart).all(|known| known.name != field.name);
            fields.extend(is_new.then_some(field));
        }
        // What names it comes first in a file.
        let place = |field: &Field| layout.naming.iter().position(|key| first_key(key) == field.name);
        fields
            .sort_by_cached_key(|field| (place(field).unwrap_or(usize::MAX), field.name != "name", field.name.clone()));
        layout.fields = fields.into_iter().chain(apart).collect();
        layout
    }

    fn own_fields(&self, Layout { kind, naming, left_out, .. }: &Layout) -> Vec<Field> {
        let bodies = [&kind.update, &kind.create].into_iter().flatten().filter_map(|write| body_shape(write));
        let field = |holder: &Shape, property: &'static Property| {
            let (name, path) = (&property.name, FieldPath::default().join(&*property.name));
            let is_key = naming.iter().any(|key| first_key(key) == name);
            let is_set_apart = |rule: &WriteRule| matches!(rule, WriteRule::SetBy { field, .. } if field == name);
            let create = name_in_body(kind, kind.create.as_ref(), name);
            let update = name_in_body(kind, kind.update.as_ref(), name);
            let update = update.or_else(|| kind.write_rules().any(is_set_apart).then(|| name.clone()));
            let is_read = kind.shape.property(name).is_some();
            let is_renamed = !is_read && kind.shape.properties().iter().any(|own| holds_ids_of(name, &own.name));
            let is_version = name == "metadata" && property.shape.property("version").is_some();
            let is_the_platforms = is_version || left_out.contains(&path) || name == "id" || is_bookkeeping(name);
            let is_wanted = (create.is_some() || update.is_some()) && !is_renamed && !is_the_platforms;
            let mut links = if name == "id" { Links::default() } else { Links::clone(&self.links(holder, property)) };
            // `category` may be known for a reference only by its `categoryId`.
            for (write, in_body) in [(&kind.create, &create), (&kind.update, &update)] {
                let of_write = || {
                    let body = body_shape(write.as_ref()?)?;
                    self.links(body, body.property(in_body.as_ref().filter(|own| *own != name)?)?).values.clone()
                };
                links.values = links.values.or_else(of_write);
            }
            let place = Place::Own { is_read, create, update };
            (is_key || is_wanted).then(|| Field { name: name.clone(), shape: property.shape.clone(), links, place })
        };
        let holders = [&kind.shape].into_iter().chain(bodies);
        let all = holders.flat_map(|holder| holder.properties().iter().filter_map(move |own| field(holder, own)));
        let mut fields = Vec::from_iter(all);
        // A table's row has no declared fields, and still has a key.
        for name in kind.key.iter().map(first_key).filter(|name| kind.shape.property(name).is_none()) {
            let place = Place::Own { is_read: true, create: Some(name.to_owned()), update: None };
            fields.push(Field { name: name.to_owned(), shape: ShapeKind::Text.into(), links: Links::default(), place });
        }
        fields
    }

    /// The fields that have routes of their own.
    fn fields_apart(&self, kind: &Kind) -> Vec<Field> {
        let field = |name: &str, shape, place| Field { name: name.to_owned(), shape, links: Links::default(), place };
        let lists = platform::MEMBER_LISTS.iter().filter(|list| list.kind == kind.name).filter_map(|list| {
            let members = self.registry.get(list.write).ok()?.inverse.as_ref()?.members.clone()?;
            let key = |(field, of): (&String, &&str)| {
                Some((field.trim_end_matches(".id").to_owned(), self.registry.kinds().get(of).ok()?.into()))
            };
            let keys = members.key.iter().zip(list.of).map(key).collect::<Option<_>>()?;
            Some(field(list.field, Shape::any(), Place::Members { list, members: members.into(), keys }))
        });
        let parts = platform::PARTS.iter().filter(|part| part.kind == kind.name).filter_map(|part| {
            let write = self.registry.get(part.write).ok()?;
            let (get, shape) = (ObjectView::at(&self.registry, &write.path)?.get, write.body()?.shape.clone());
            Some(field(part.field, shape, Place::Part { write, get, is_personal: part.is_personal }))
        });
        let content =
            Content::of(&kind.name).map(|own| field(own.field(), ShapeKind::Text.into(), Place::Content(own)));
        let state = Place::Own { is_read: true, create: None, update: None };
        let state = (Content::of(&kind.name) == Some(Content::Script))
            .then(|| field(platform::PUBLISHED, ShapeKind::Boolean.into(), state));
        parts.chain(lists).chain(state).chain(content).collect()
    }
}

/// Who changed an object and when, which many models do not mark as read-only.
pub fn is_bookkeeping(name: &str) -> bool {
    let of_a_change = ["createdBy", "modifiedBy", "createdByApp", "modifiedByApp", "createdDate", "modifiedDate"];
    ["selfUri", "version", "dateCreated", "dateModified"].contains(&name) || of_a_change.contains(&name)
}

/// The fields that a file leaves out, and the lists whose order means nothing.
fn declared_fields(kind: &Kind) -> (Vec<FieldPath>, Vec<FieldPath>) {
    let (mut left_out, mut sets) = (platform::left_out(&kind.name).to_vec(), Vec::new());
    for fact in &kind.facts {
        match fact {
            Fact::ServerOwned(fields) | Fact::LiveState(fields) => left_out.extend(*fields),
            Fact::Sets(fields) => sets.extend(fields.iter().copied().map(FieldPath::parse)),
            _ => {}
        }
    }
    for rule in kind.write_rules() {
        match rule {
            WriteRule::NeverSend(fields) => left_out.extend(*fields),
            WriteRule::ShownOnce(field) => left_out.push(field),
            WriteRule::CopiedFrom { field, .. } => left_out.push(field.trim_end_matches(".id")),
            _ => {}
        }
    }
    (left_out.into_iter().map(FieldPath::parse).collect(), sets)
}

impl Layout {
    pub fn field(&self, name: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.name == name)
    }

    /// Whether its objects' keys are their users' own, as a row's columns are.
    pub fn has_free_keys(&self) -> bool {
        self.kind.shape.properties().is_empty()
    }

    /// How many of its parents are in its path.
    pub fn depth(&self) -> usize {
        self.naming.len() - self.kind.key.len()
    }

    /// Whether a creation must have this field.
    pub fn is_required(&self, name: &str) -> bool {
        let Some(Place::Own { create: Some(name), .. }) = self.field(name).map(|field| &field.place) else {
            return false;
        };
        self.kind
            .create
            .as_deref()
            .and_then(body_shape)
            .and_then(|body| body.property(name))
            .is_some_and(|own| own.required)
    }

    /// The value of the field at this path, without its secrets.
    pub fn redacted(&self, path: &str, value: &Json) -> Json {
        let path = FieldPath::parse(path);
        let whole = path.set(Json::null().view(), value).map(|whole| self.kind.shape.redact(whole.view()));
        match whole {
            _ if self.is_secret(first_key(&path)) => REDACTED.into(),
            Some(whole) => path.pick(whole.view()).unwrap_or_else(|| REDACTED.into()),
            None => Shape::any().redact(value.view()),
        }
    }

    pub fn is_secret(&self, field: &str) -> bool {
        self.kind.write_rules().any(|rule| matches!(rule, WriteRule::Secret(fields) if fields.contains(&field)))
    }

    /// The texts that are files of their own, each with how its name ends.
    pub fn long_texts(&self) -> Vec<(FieldPath, &'static str)> {
        let linked = self.kind.write_rules().filter_map(|rule| match *rule {
            WriteRule::LinkedText { field, call, .. } => Some((field.into(), call.rsplit('/').next()?)),
            _ => None,
        });
        linked.chain(Content::of(&self.kind.name).map(|own| (own.field().into(), own.ending()))).collect()
    }
}
