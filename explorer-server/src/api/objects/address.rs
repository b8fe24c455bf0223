//! The kind, object and part that a request's path names.

use std::collections::HashMap;
use std::sync::Arc;

use axum::extract::{FromRequestParts, Path};
use axum::http::request::Parts;
use cordboard_executor::{Client, Error};
use cordboard_registry::{Descriptor, Json, Kind, Params, Registry, placeholders};
use serde::Deserialize;

use crate::api::query::Query;
use crate::api::state::Server;
use crate::respond::Failure;

pub struct Address {
    pub kind: Arc<Kind>,
    /// The ids of the objects that it is in, outermost first.
    pub parents: Vec<String>,
    segments: HashMap<String, String>,
}

#[derive(Deserialize)]
struct Within {
    #[serde(rename = "in")]
    parents: Option<String>,
}

impl FromRequestParts<Arc<Server>> for Address {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, server: &Arc<Server>) -> Result<Self, Failure> {
        let path = Path::<HashMap<String, String>>::from_request_parts(parts, server).await;
        let Path(segments) = path.map_err(|rejection| Error::refused(rejection.body_text()))?;
        let kind = server.registry().kinds().get(segments.get("kind").map_or("", String::as_str))?;
        let Query(within) = Query::<Within>::from_request_parts(parts, server).await?;
        let parents: Vec<String> = serde_json::from_str(within.parents.as_deref().unwrap_or("[]"))
            .map_err(|_| Error::refused("`in` must be a JSON list of ids"))?;
        if parents.len() > kind.scope.len() {
            let (most, given) = (kind.scope.len(), parents.len());
            return Err(Error::refused(format!("the kind {} takes {most} parents, not {given}", kind.name)).into());
        }
        Ok(Self { kind, parents, segments })
    }
}

impl Address {
    pub fn segment(&self, name: &str) -> &str {
        self.segments.get(name).map_or("", String::as_str)
    }

    /// The ids in the object's route: its parents', and then its own.
    pub fn ids(&self) -> Result<Vec<String>, Error> {
        let own = (!self.kind.is_singleton()).then(|| self.segment("id").to_owned());
        Ok(self.first_parents(placeholders(&self.kind.route).count())?.iter().cloned().chain(own).collect())
    }

    /// All that the kind's list must be given.
    pub fn scope(&self) -> Result<&[String], Error> {
        self.first_parents(self.kind.scope.len())
    }

    fn first_parents(&self, count: usize) -> Result<&[String], Error> {
        let lacking = || Error::refused(format!("`in` must give {}", self.kind.scope[..count].join(" and ")));
        self.parents.get(..count.min(self.kind.scope.len())).ok_or_else(lacking)
    }

    /// The parents as the client takes them, so that none is looked up as a name.
    pub fn escaped_parents(&self) -> Vec<String> {
        self.parents.iter().map(|id| format!("id:{id}")).collect()
    }

    /// One object of the kind, read whole.
    pub async fn read(&self, client: &Client, id: &str) -> Result<Json, Error> {
        let id = match self.kind.is_singleton() {
            true => String::new(),
            false if self.kind.has_names() && self.kind.has_chosen_ids() => format!("id:{id}"),
            false => id.to_owned(),
        };
        let parents = self.escaped_parents();
        client.object(&self.kind.name, &id, &Vec::from_iter(parents.iter().map(String::as_str))).await
    }
}

/// An operation's params, with these ids for the first placeholders of its route.
pub fn in_path(registry: &Registry, operation: &Descriptor, ids: &[String]) -> Params {
    placeholders(&operation.path).zip(ids).fold(Params::new(), |params, (name, id)| {
        let takes_names = || operation.param(name).and_then(|own| registry.kinds().param_reference(operation, own));
        params.with(name, if id.contains(':') && takes_names().is_some() { format!("id:{id}") } else { id.clone() })
    })
}

pub fn is_name(text: &str) -> bool {
    text.starts_with("name:") || text.starts_with("email:")
}

pub fn params_json(params: &Params) -> Json {
    Json::object(params.iter().map(|(key, value)| (key, value.clone())))
}
