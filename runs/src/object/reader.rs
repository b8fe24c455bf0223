//! The GET that gives a write's object whole, and that reply in the terms of the write's body.

use std::sync::Arc;

use cordboard_executor::Error;
use cordboard_executor::internal::Caller;
use cordboard_registry::{
    Descriptor, Effect, Json, JsonKind, JsonRef, Params, Place, Registry, Shape, ShapeKind, placeholders,
};
use http::Method;

use super::is_tracked;
use crate::handling::is_edit;

#[derive(Clone)]
pub struct Reader {
    pub descriptor: Arc<Descriptor>,
    pub route: String,
    query: Vec<(String, String)>,
    /// The body's fields that the reply holds under another name, with their paths there.
    renamed: Vec<(String, String)>,
    /// The body's fields that the reply does not hold at all.
    pub lacking: Vec<String>,
    body: Shape,
}

impl Reader {
    pub fn at(registry: &Registry, route: &str) -> Option<Self> {
        let descriptor = registry.at_route(&Method::GET, route);
        let descriptor = descriptor.filter(|get| get.effect == Effect::Read && get.paging.is_none())?;
        let body = descriptor.output.clone()?;
        Some(Self {
            descriptor,
            route: route.into(),
            query: Vec::new(),
            renamed: Vec::new(),
            lacking: Vec::new(),
            body,
        })
    }

    pub fn for_write(registry: &Registry, write: &Descriptor, route: &str) -> Option<Self> {
        let mut reader = Self::at(registry, route)?;
        let mut needs = reader.descriptor.params.iter().filter(|param| param.required && param.place != Place::Path);
        if needs.any(|param| write.param(&param.key).is_none()) {
            return None;
        }
        let declared = write.read_before.clone().unwrap_or_default();
        (reader.query, reader.renamed) = (pairs(&declared.query), pairs(&declared.fields));
        let Some(body) = write.body().filter(|_| is_edit(write)) else { return Some(reader) };
        let reply = std::mem::replace(&mut reader.body, body.shape.clone());
        let is_list = |shape: &Shape| matches!(shape.kind, ShapeKind::List(_));
        if is_list(&reply) != is_list(&body.shape) && !matches!(reply.kind, ShapeKind::Any) {
            return None;
        }
        for field in body.shape.properties().iter().filter(|field| is_tracked(&body.shape, &field.name)) {
            reader.reach(&field.name, &reply);
        }
        Some(reader)
    }

    /// The same reader, asking for a field. `None` if the reply has no such field.
    pub fn expanding(mut self, field: &str) -> Option<Self> {
        let reply = self.body.clone();
        self.reach(field, &reply);
        reply.property(field).map(|_| self)
    }

    /// Makes the read give a field that comes only on request.
    pub fn ask_for(&mut self, field: &str) {
        for expand in ["expand", "expands"].into_iter().filter_map(|key| self.descriptor.param(key)) {
            let words = expand.shape.item().values.iter().filter(|word| word.eq_ignore_ascii_case(field));
            let has_room =
                matches!(expand.shape.kind, ShapeKind::List(_)) || self.query.iter().all(|(key, _)| *key != expand.key);
            self.query.extend(words.filter(|_| has_room).map(|word| (expand.key.clone(), word.clone())));
        }
    }

    /// Asks for a field, and finds `ownerIds` in `owners`.
    fn reach(&mut self, field: &str, reply: &Shape) {
        self.ask_for(field);
        let is_described = matches!(reply.kind, ShapeKind::Object(_));
        if !is_described || reply.property(field).is_some() || self.renamed.iter().any(|(name, _)| name == field) {
            return;
        }
        let of_many = field.strip_suffix("Ids").map(|stem| (format!("{stem}s"), "[].id"));
        let source = of_many.or_else(|| field.strip_suffix("Id").map(|stem| (stem.to_owned(), ".id")));
        match source.filter(|(name, _)| reply.property(name).is_some()) {
            Some((name, rest)) => self.renamed.push((field.to_owned(), name + rest)),
            None => self.lacking.push(field.to_owned()),
        }
    }

    /// Whether a field comes only on request, as a user's groups do.
    pub fn expands(&self, field: &str) -> bool {
        self.query.iter().any(|(_, word)| word.eq_ignore_ascii_case(field))
    }

    /// Tells this object from every other.
    pub fn address(&self, params: &Params) -> String {
        let ids: Vec<_> = placeholders(&self.route).map(|name| params.get(name).map(Json::text)).collect();
        format!("{} {ids:?}", self.descriptor.name)
    }

    pub async fn read(&self, client: &dyn Caller, of_write: &Params) -> Result<Json, Error> {
        let mut params = route_params(&self.route, &self.descriptor, |name| of_write.get(name).cloned());
        for param in self.descriptor.params.iter().filter(|param| param.required && param.place != Place::Path) {
            params.set(&param.key, of_write.get(&param.key).cloned());
        }
        let params = self.descriptor.assign(params, &self.query)?;
        let reply = client.send(&self.descriptor.name, params).await?.json()?;
        match reply.view().kind() {
            JsonKind::Object | JsonKind::Array => Ok(self.as_body(&reply)),
            _ => Err(Error::refused(format!("{} gave no object", self.descriptor.name))),
        }
    }

    /// Every member stays, known to us or not, since a PUT drops what it is not given.
    pub fn as_body(&self, reply: &Json) -> Json {
        let Some(members) = reply.view().members() else { return reply.clone() };
        let adapted = members.into_iter().map(|(key, value)| {
            let takes_ids =
                self.body.property(&key).is_some_and(|field| matches!(field.shape.item().kind, ShapeKind::Text));
            let ids = takes_ids.then(|| pick(value, if value.kind() == JsonKind::Array { "[].id" } else { "id" }));
            (key.into_owned(), ids.flatten().unwrap_or_else(|| value.to_owned()))
        });
        let renamed = self.renamed.iter().filter_map(|(name, path)| Some((name.clone(), pick(reply.view(), path)?)));
        Json::object(adapted.chain(renamed))
    }

    /// Hides what either the reply's or the body's declaration calls secret.
    pub fn redact(&self, object: &Json) -> Json {
        let clean = self.body.redact(object.view());
        self.descriptor.output.as_ref().map_or_else(|| clean.clone(), |reply| reply.redact(clean.view()))
    }

    pub fn shape(&self) -> &Shape {
        &self.body
    }
}

fn pairs(texts: &[String]) -> Vec<(String, String)> {
    texts.iter().filter_map(|text| text.split_once('=')).map(|(key, value)| (key.into(), value.into())).collect()
}

/// The value at a path, in which `list[].field` gives that field of each item. `None` if any item lacks it.
pub fn pick(value: JsonRef<'_>, path: &str) -> Option<Json> {
    let at = |path: &str| if path.is_empty() { Some(value) } else { value.at(path) };
    match path.split_once("[]") {
        Some((list, rest)) => {
            let items = at(list)?.items()?.into_iter().map(|item| pick(item, rest.trim_start_matches('.')));
            items.collect::<Option<Vec<_>>>().map(Json::from)
        }
        None => at(path).map(JsonRef::to_owned),
    }
}

/// The path parameters of the operation at `route`, which may call its placeholders otherwise. These are ids
/// already, so one that looks like a name is escaped.
pub fn route_params(route: &str, at_route: &Descriptor, value: impl Fn(&str) -> Option<Json>) -> Params {
    let mut params = Params::new();
    for (ours, theirs) in placeholders(route).zip(placeholders(&at_route.path)) {
        let id = value(ours).map(|id| match id.view().as_scalar() {
            Some(text) if at_route.lookup_at(theirs).is_some() => format!("id:{text}").into(),
            Some(text) if at_route.param(theirs).is_some_and(|param| matches!(param.shape.kind, ShapeKind::Text)) => {
                (*text).into()
            }
            _ => id.clone(),
        });
        params.set(theirs, id);
    }
    params
}
