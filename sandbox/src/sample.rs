//! `POST /sandbox/samples/{operation}`: a request that the operation accepts, for tests that walk the registry.
//!
//! It creates whatever the request's path and body must name.

use cordboard_registry::{Descriptor, Place, Shape, ShapeKind};
use http::header::LOCATION;
use percent_encoding::percent_decode_str;
use serde_json::{Map, Value, json};

use crate::call::join;
use crate::collections::{DIVISIONS, first_id};
use crate::dispatch;
use crate::error::{Answer, ApiError};
use crate::generic::{example, fit};
use crate::plan::{Plan, generic_create};
use crate::platform::samples;
use crate::request::Incoming;
use crate::routes::{placeholder, split_item};
use crate::shared::Shared;
use crate::state::State;
use crate::state::sessions::Caller;
use crate::value::ValueExt;

struct Sampler<'a> {
    shared: &'a Shared,
    state: &'a mut State,
    caller: &'a Caller,
    origin: &'a str,
}

/// The method, the path and query as `uri`, and the same request as `params`.
pub fn request(shared: &Shared, state: &mut State, caller: &Caller, origin: &str, name: &str) -> Answer {
    let operation =
        shared.routes.named(name).ok_or_else(|| ApiError::not_found(&format!("/sandbox/samples/{name}")))?;
    let mut sampler = Sampler { shared, state, caller, origin };
    let segments = sampler.segments(&operation)?;
    let (request, mut params) = sampler.fill(&operation, segments)?;
    for (segment, value) in operation.path.split('/').skip(1).zip(&request.segments) {
        let Some(param) = placeholder(segment).and_then(|name| operation.param(name)) else { continue };
        params
            .insert(param.key.clone(), fit::fit(&param.shape, value.as_str().into()).unwrap_or(value.as_str().into()));
    }
    let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(&request.query).finish();
    let uri = format!("{}?{query}", join(&request.segments));
    Ok(
        json!({ "method": operation.method.as_ref().map_or("", |method| method.as_str()), "uri": uri.trim_end_matches('?'), "params": params }),
    )
}

impl Sampler<'_> {
    fn segments(&mut self, operation: &Descriptor) -> Answer<Vec<String>> {
        let routes = &self.shared.routes;
        let mut segments = Vec::new();
        if let Plan::Poll(start) | Plan::Results(start) = &*self.shared.plans.get(routes, operation) {
            let start_segments = self.segments(start)?;
            segments = self.run(start, start_segments)?;
        }
        let template: Vec<&str> = operation.path.split('/').skip(1).collect();
        let agreed =
            template.iter().zip(&segments).take_while(|(key, value)| key == value || placeholder(key).is_some());
        segments.truncate(agreed.count());
        while let Some(key) = template.get(segments.len()) {
            let Some(param) = placeholder(key).and_then(|name| operation.param(name)) else {
                segments.push((*key).to_owned());
                continue;
            };
            let collection = format!("/{}", template[..segments.len()].join("/"));
            let id = match generic_create(routes, &collection) {
                Some(create) => self.run(&create, segments.clone())?.pop(),
                None => samples::sample_id(self.state, self.caller, &join(&segments)),
            };
            segments.push(id.unwrap_or_else(|| example::least(param.shape.item(), "id").plain()));
        }
        Ok(segments)
    }

    /// Runs a create or a job's start, and returns the path of what it made.
    fn run(&mut self, operation: &Descriptor, segments: Vec<String>) -> Answer<Vec<String>> {
        let (request, _) = self.fill(operation, segments)?;
        let outcome = dispatch::run(self.shared, self.state, &request, operation.clone().into(), self.caller.clone())?;
        let location = outcome.headers.get(LOCATION).and_then(|path| path.to_str().ok()).unwrap_or_default();
        Ok(location.split('/').skip(1).map(|segment| percent_decode_str(segment).decode_utf8_lossy().into()).collect())
    }

    fn fill(&mut self, operation: &Descriptor, segments: Vec<String>) -> Answer<(Incoming, Map<String, Value>)> {
        let collection = match split_item(&operation.path) {
            Some(_) => join(&segments[..segments.len() - 1]),
            None => join(&segments),
        };
        let mut request = Incoming { segments, origin: self.origin.to_owned(), ..Incoming::default() };
        let mut params = Map::new();
        for param in operation.params.iter().filter(|param| param.required || param.place == Place::Body) {
            let given = samples::sample_param(&self.state.org, &operation.name, &param.key);
            let mut value = given.unwrap_or_else(|| example::least(&param.shape, &param.key));
            match param.place {
                Place::Body => {
                    self.make_unique(&param.shape, &mut value);
                    samples::fill_references(&operation.name, &collection, &mut value, |target| self.id_in(target))?;
                    request.body = value.to_string().into();
                }
                Place::Query => {
                    request.query.push((param.key.clone(), value.items().first().unwrap_or(&value).plain()))
                }
                _ => {}
            }
            params.insert(param.key.clone(), value);
        }
        Ok((request, params))
    }

    /// The id of an object of a collection that has no parent: a new one if a create can make it.
    fn id_in(&mut self, collection: &str) -> Answer<String> {
        let Some(create) = generic_create(&self.shared.routes, collection).filter(|_| collection != DIVISIONS) else {
            return Ok(first_id(&self.state.org, collection));
        };
        let segments = self.segments(&create)?;
        Ok(self.run(&create, segments)?.pop().unwrap_or_default())
    }

    /// Two samples of one create must not clash.
    fn make_unique(&mut self, shape: &Shape, body: &mut Value) {
        if let Some(items) = body.as_array_mut() {
            return items.iter_mut().for_each(|item| self.make_unique(shape.item(), item));
        }
        for property in shape.properties().iter().filter(|property| matches!(property.shape.kind, ShapeKind::Text)) {
            let id = self.state.org.new_id();
            match body[&property.name].text() {
                "example" if property.shape.rules.is_empty() || property.name == "name" => {
                    body.set(&property.name, format!("sample{}", &id[..6]));
                }
                example::ID => body.set(&property.name, id),
                _ => {}
            }
        }
    }
}
