//! The request behind a look-up: a list's GET, or a search's POST.

use std::sync::Arc;

use cordboard_registry::{Descriptor, Effect, Json, Paging, Param, Place, ShapeKind};
use http::Method;
use serde_json::json;

use super::{Finder, Key};
use crate::{Call, Error, Items};

const PAGE_SIZE: u64 = 100;

#[derive(Clone, Copy)]
pub(super) enum Narrowing<'a> {
    None,
    To(Key<'a>),
    Containing(&'a str),
}

impl Finder<'_> {
    pub(super) fn items(&self, narrowing: Narrowing<'_>, limit: Option<u64>) -> Result<Items, Error> {
        let method = if self.lookup.search { Method::POST } else { Method::GET };
        let value = |name: &str| self.params.get(name).cloned();
        let client = self.client.aside(self.context);
        let context = client.context();
        let mut call = self.client.route_call(method, &self.lookup.route, value, context)?;
        let mut descriptor = call.descriptor(self.client.registry())?;
        if descriptor.paging.is_none() {
            descriptor = Arc::new(self.as_numbered_list(&descriptor));
            call = Call::described(descriptor.clone(), call.params, context);
        }
        match (&self.lookup.filter, narrowing) {
            _ if self.lookup.search => call.params.set("body", self.search_body(narrowing)),
            (Some(filter), Narrowing::To(Key::Name(name))) => call.params.set(filter, name),
            (Some(filter), Narrowing::Containing(text)) => call.params.set(filter, format!("*{text}*")),
            _ => {}
        }
        if let Some(size) = descriptor.paging.as_ref().and_then(|paging| paging.size.as_ref()) {
            call.params.set_at(size, PAGE_SIZE)?;
        }
        call.limit = limit;

        Ok(client.walk(call))
    }

    fn search_body(&self, narrowing: Narrowing<'_>) -> Json {
        let mut query = match narrowing {
            Narrowing::None => Vec::new(),
            Narrowing::To(Key::Name(name)) => vec![json!({"type": "EXACT", "fields": ["name"], "value": name})],
            Narrowing::To(Key::Email(email)) => vec![json!({"type": "EXACT", "fields": ["email"], "value": email})],
            Narrowing::Containing(text) => {
                vec![json!({"type": "CONTAINS", "fields": ["name", "email"], "value": text})]
            }
        };
        if !self.lookup.states.is_empty() {
            query.push(json!({"type": "EXACT", "fields": ["state"], "values": self.lookup.states}));
        }
        json!({"query": query}).into()
    }

    /// What most lists look like, for one whose area is not linked or that declares no paging.
    fn as_numbered_list(&self, descriptor: &Descriptor) -> Descriptor {
        let mut list = descriptor.clone();
        let mut paging = Paging::default();
        let prefix = if self.lookup.search { "body." } else { "" };
        paging.param = format!("{prefix}pageNumber");
        paging.items = if self.lookup.search { "results" } else { "entities" }.into();
        paging.page_count = Some("pageCount".into());
        let filter = self.lookup.filter.iter().map(|filter| (filter.as_str(), ShapeKind::Text));
        for (name, kind) in
            filter.chain([("pageNumber", ShapeKind::Integer)]).filter(|(name, _)| descriptor.param(name).is_none())
        {
            list.params.push(Param::new(name, Place::Query, kind.into()));
        }
        (list.paging, list.effect, list.resend_safe) = (Some(paging), Effect::Read, true);
        list
    }
}
