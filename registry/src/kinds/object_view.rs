//! The GET that gives an object whole, and that reply in the terms of a write's body.

use std::sync::Arc;

use http::Method;

use crate::{
    Comparison, Descriptor, Effect, Fact, FieldPath, Json, JsonKind, JsonRef, Kind, Params, Place, Registry, Shape,
    ShapeKind, Step, WriteRule, placeholders,
};

/// The platform changes these by itself, whatever its description says of them.
const BOOKKEEPING: [&str; 8] =
    ["version", "meta", "selfUri", "dateCreated", "dateModified", "modifiedDate", "createdBy", "modifiedBy"];

/// How to read an object, and which of its fields count.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ObjectView {
    /// The operation that reads it.
    pub get: Arc<Descriptor>,
    /// That operation's route, with placeholders named after the write's parameters.
    pub route: String,
    /// The query without which the reply is not whole.
    pub query: Vec<(String, String)>,
    /// The object's kind, if it is of one.
    pub kind: Option<Arc<Kind>>,
    /// The shape of the write's body, or else of the reply.
    pub shape: Shape,
    /// The body's fields that the reply does not hold at all.
    pub unreadable: Vec<String>,
    /// The body's fields that the reply holds under another name, with their paths there.
    renamed: Vec<(String, FieldPath)>,
    sets: Vec<FieldPath>,
    /// What the kind says that only the platform sets.
    server_owned: Vec<FieldPath>,
}

impl ObjectView {
    /// The object that a GET at this route gives.
    pub fn at(registry: &Registry, route: &str) -> Option<Self> {
        let get = registry.at_route(&Method::GET, route);
        let get = get.filter(|get| get.effect == Effect::Read && get.paging.is_none())?;
        let kind = registry.kinds().of_operation(&get).map(|(kind, _)| kind);
        let (mut sets, mut server_owned) = (Vec::new(), Vec::new());
        let paths = |fields: &'static [&str]| fields.iter().map(|field| FieldPath::parse(field));
        for fact in kind.iter().flat_map(|kind| &kind.facts) {
            match fact {
                Fact::Sets(fields) => sets.extend(paths(fields)),
                Fact::ServerOwned(fields) => server_owned.extend(paths(fields)),
                _ => {}
            }
        }
        for rule in kind.iter().flat_map(|kind| kind.write_rules()) {
            if let WriteRule::NeverSend(fields) = rule {
                server_owned.extend(paths(fields));
            }
        }
        let mut query = kind.as_ref().map(|kind| kind.read_query.clone()).unwrap_or_default();
        query.retain(|(key, _)| get.param(key).is_some());
        let (shape, route) = (get.output.clone()?, route.to_owned());
        Some(Self { get, route, query, kind, shape, unreadable: Vec::new(), renamed: Vec::new(), sets, server_owned })
    }

    /// The object at this route as a write sees it. `None` if the write's params do not say enough to read it.
    pub fn for_write(registry: &Registry, write: &Descriptor, route: &str) -> Option<Self> {
        let mut view = Self::at(registry, route)?;
        let mut needs = view.get.params.iter().filter(|param| param.required && param.place != Place::Path);
        if needs.any(|param| write.param(&param.key).is_none()) {
            return None;
        }
        let declared = registry.kinds().read_before(write);
        for (key, value) in declared.query.iter().filter_map(|text| text.split_once('=')) {
            view.add_query(key, value);
        }
        let renamed = declared.fields.iter().filter_map(|text| text.split_once('='));
        view.renamed = renamed.map(|(field, source)| (field.to_owned(), source.into())).collect();
        let Some(body) = write.body().filter(|_| write.is_edit()) else { return Some(view) };
        let reply = std::mem::replace(&mut view.shape, body.shape.clone());
        let is_list = |shape: &Shape| matches!(shape.kind, ShapeKind::List(_));
        if is_list(&reply) != is_list(&body.shape) && !matches!(reply.kind, ShapeKind::Any) {
            return None;
        }
        for field in body.shape.properties() {
            if view.is_settable(&field.name) {
                view.locate(&field.name, &reply);
            }
        }
        Some(view)
    }

    /// Makes the read give a field that comes only on request.
    pub fn expand(&mut self, field: &str) {
        let get = self.get.clone();
        for expand in ["expand", "expands"].into_iter().filter_map(|key| get.param(key)) {
            for word in expand.shape.item().values.iter().filter(|word| word.eq_ignore_ascii_case(field)) {
                self.add_query(&expand.key, word);
            }
        }
    }

    fn add_query(&mut self, key: &str, value: &str) {
        let is_list = self.get.param(key).is_some_and(|param| matches!(param.shape.kind, ShapeKind::List(_)));
        if !self.query.iter().any(|(own, has)| own == key && (has == value || !is_list)) {
            self.query.push((key.to_owned(), value.to_owned()));
        }
    }

    /// Asks for a field, and finds `ownerIds` in `owners`.
    fn locate(&mut self, field: &str, reply: &Shape) {
        self.expand(field);
        let is_described = matches!(reply.kind, ShapeKind::Object(_));
        if !is_described || reply.property(field).is_some() || self.renamed.iter().any(|(name, _)| name == field) {
            return;
        }
        let of_many = field.strip_suffix("Ids").map(|stem| (format!("{stem}s"), "[].id"));
        let source = of_many.or_else(|| field.strip_suffix("Id").map(|stem| (stem.to_owned(), ".id")));
        match source.filter(|(name, _)| reply.property(name).is_some()) {
            Some((name, rest)) => self.renamed.push((field.to_owned(), FieldPath::parse(&(name + rest)))),
            None => self.unreadable.push(field.to_owned()),
        }
    }

    /// Whether a field comes only on request, as a user's groups do.
    pub fn is_expanded(&self, field: &str) -> bool {
        self.query.iter().any(|(_, word)| word.eq_ignore_ascii_case(field))
    }

    /// Tells the object that these params name from every other.
    pub fn address(&self, params: &Params) -> String {
        let ids: Vec<_> = placeholders(&self.route).map(|name| params.get(name).map(Json::text)).collect();
        format!("{} {ids:?}", self.get.name)
    }

    /// A reply with the body's spellings of its fields. Every member stays, since a PUT drops what it is not given.
    pub fn as_body(&self, reply: &Json) -> Json {
        let Some(members) = reply.view().members() else { return reply.clone() };
        let is_renamed = |key: &str| self.renamed.iter().any(|(name, _)| name == key);
        let adapted = members.into_iter().filter(|(key, _)| !is_renamed(key)).map(|(key, value)| {
            let takes_ids =
                self.shape.property(&key).is_some_and(|field| matches!(field.shape.item().kind, ShapeKind::Text));
            let ids = || FieldPath::parse(if value.kind() == JsonKind::Array { "[].id" } else { "id" }).pick(value);
            (key.into_owned(), takes_ids.then(ids).flatten().unwrap_or_else(|| value.to_owned()))
        });
        let renamed = self.renamed.iter().filter_map(|(name, path)| {
            Some((name.clone(), path.pick(reply.view()).or_else(|| reply.view().member(name).map(JsonRef::to_owned))?))
        });
        Json::object(adapted.chain(renamed))
    }

    /// Hides what either the reply's or the body's declaration calls secret.
    pub fn redact(&self, object: &Json) -> Json {
        let clean = self.shape.redact(object.view());
        self.get.output.as_ref().map_or_else(|| clean.clone(), |reply| reply.redact(clean.view()))
    }

    /// Whether the object's keys are its users' own, as the columns of a table's row are.
    pub fn has_free_keys(&self) -> bool {
        matches!(self.shape.kind, ShapeKind::Map(_))
    }

    /// Whether people set this field of the object, and not only the platform.
    pub fn is_settable(&self, field: &str) -> bool {
        let property = self.shape.property(field);
        let is_version = field == "metadata" && property.is_none_or(|own| own.shape.property("version").is_some());
        let is_declared = self.server_owned.iter().any(|path| matches!(path.steps(), [Step::Key(key)] if key == field));
        self.has_free_keys()
            || !(BOOKKEEPING.contains(&field) || is_version || is_declared || property.is_some_and(|own| own.read_only))
    }

    /// Where a body of this shape has the object's version. Workforce management keeps it one level down.
    pub fn version_fields(body: &Shape) -> impl Iterator<Item = FieldPath> {
        let takes = |field: &str| body.property(field).is_some() || matches!(body.kind, ShapeKind::Any);
        let places = [("version", "version"), ("metadata", "metadata.version")];
        places.into_iter().filter(move |(field, _)| takes(field)).map(|(_, path)| path.into())
    }

    /// Whether the platform serves this object though it is deleted.
    pub fn is_deleted(&self, object: &Json) -> bool {
        let state = self.get.output.as_ref().and_then(|reply| reply.member("state"));
        let can_be_deleted = state.is_some_and(|state| state.values.iter().any(|value| value == "deleted"));
        self.kind.as_ref().is_some_and(|kind| kind.is_deleted(object.view()))
            || (can_be_deleted && object.view().at("state").is_some_and(|state| state.text() == "\"deleted\""))
    }

    /// The field whose change deletes the object or brings it back.
    pub fn deletion_field(&self) -> &'static str {
        self.kind.as_ref().and_then(|kind| kind.deleted_marker()).map_or("state", |(field, _)| field)
    }

    /// The write rules of its kind.
    pub fn rules(&self) -> impl Iterator<Item = &'static WriteRule> {
        self.kind.iter().flat_map(|kind| kind.write_rules())
    }

    /// The comparison for whole objects.
    pub fn comparison(&self) -> Comparison<'_> {
        Comparison::new(&self.shape, &self.sets)
    }

    /// The settable fields in which two objects differ. A list differs as a whole, which is the empty path.
    pub fn changed_fields(&self, before: &Json, after: &Json) -> Vec<FieldPath> {
        let (comparison, before, after) = (self.comparison(), Some(before.view()), Some(after.view()));
        if after.is_some_and(|after| after.kind() != JsonKind::Object) {
            return if comparison.same(before, after) { Vec::new() } else { vec![FieldPath::default()] };
        }
        let changed = Comparison::zip_members(before, after).into_iter().filter_map(|(key, old, new)| {
            if old.map(JsonRef::text) == new.map(JsonRef::text) || !self.is_settable(&key) {
                return None;
            }
            let field = FieldPath::default().join(&*key);
            let without_owned = |value: Option<JsonRef<'_>>| {
                let inner = self.server_owned.iter().filter_map(|path| path.strip_prefix(&field));
                value.map(|value| inner.fold(value.to_owned(), |value, path| path.remove(value.view())))
            };
            let (old, new) = (without_owned(old), without_owned(new));
            (!comparison.at(&field).same(old.as_ref().map(Json::view), new.as_ref().map(Json::view))).then_some(field)
        });
        changed.collect()
    }
}
