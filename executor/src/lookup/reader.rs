//! The requests behind a look-up: a kind's lists, its search and its get.

use std::sync::Arc;

use cordboard_registry::{
    Descriptor, Effect, Json, JsonRef, Kind, Kinds, Listing, Paging, Param, Params, Place, Search, ShapeKind,
    placeholders,
};
use futures_util::StreamExt;
use http::{Method, StatusCode};
use serde_json::{Value, json};

use super::cache::{LookupCache, Searched, Walked};
use super::candidate::Candidate;
use super::key::Key;
use crate::one_page::unwalkable_rest;
use crate::sheet_read::for_columns;
use crate::{Call, CallContext, Client, Error, ErrorKind, Items};

const PAGE_SIZE: u64 = 100;

pub(super) type Query = Vec<(String, String)>;

/// Reads on a call's behalf. Its calls are marked as follow-ups, so nothing in them is taken for a name.
#[derive(Clone)]
pub(super) struct Reader {
    pub client: Client,
    pub cache: LookupCache,
    /// The fields that its caller will show, some of which may come only on request.
    pub columns: Arc<[String]>,
}

impl Reader {
    pub fn new(client: &Client, context: &CallContext) -> Self {
        // With no run to remember for, one call with many names still walks each list once.
        let cache = context.lookups.clone().unwrap_or_default();
        cache.expire();
        Self { client: client.for_nested_reads(context), cache, columns: Arc::default() }
    }

    pub fn kinds(&self) -> &Kinds {
        self.client.registry().kinds()
    }

    /// `scope` fills the path's placeholders in order.
    fn call(&self, descriptor: Arc<Descriptor>, scope: &[String], query: Query) -> Result<Call, Error> {
        let path = placeholders(&descriptor.path).map(str::to_owned).zip(scope.iter().cloned());
        let is_known = |(key, _): &(String, String)| descriptor.param(key).is_some() || key.starts_with("body.");
        let (known, extra): (Query, Query) = path.chain(query).partition(is_known);
        let mut params = descriptor.assign(Params::new(), &known)?;
        if descriptor.body().is_some() && params.get("body").is_none() {
            params.set("body", Json::object::<&str>([]));
        }
        if let Some(size) = descriptor.paging.as_ref().and_then(|paging| paging.size.as_ref()) {
            let most = descriptor.param(size).and_then(|size| size.shape.rule("maximum")?.as_u64());
            params.set_at(size, most.map_or(PAGE_SIZE, |most| most.min(PAGE_SIZE)))?;
        }
        if !self.columns.is_empty() {
            params = for_columns(self.client.registry(), &descriptor, params, &self.columns);
        }
        let mut call = Call::described(descriptor, params, self.client.context());
        call.query = extra;
        Ok(call)
    }

    /// The call that walks one listing. With `is_whole`, it asks for all that the list can give of each object.
    pub fn list_call(&self, kind: &Kind, listing: &Listing, scope: &[String], is_whole: bool) -> Result<Call, Error> {
        let is_taken = |key: &str| listing.operation.as_ref().is_some_and(|list| list.param(key).is_some());
        let flags = kind.read_query.iter().filter(|(key, _)| is_whole && is_taken(key));
        self.list_call_with(kind, listing, scope, &flags.cloned().collect())
    }

    /// The call that walks one listing with more parameters, which replace any of its own by the same name.
    pub fn list_call_with(
        &self,
        kind: &Kind,
        listing: &Listing,
        scope: &[String],
        more: &Query,
    ) -> Result<Call, Error> {
        let descriptor = listing.operation.clone().unwrap_or_else(|| usual_list(&listing.method, &listing.route));
        let in_query = kind.scope.iter().cloned().zip(scope.iter().cloned()).skip(placeholders(&listing.route).count());
        // A row's key, or a name in a nested field, may come only on request.
        let is_plain = kind.name_field == Some("name".into());
        let flags = kind.read_query.iter().filter(|(key, _)| !is_plain && descriptor.param(key).is_some());
        let own = listing.query.iter().chain(flags).filter(|(key, _)| more.iter().all(|(given, _)| given != key));
        let query = own.chain(more).cloned().chain(in_query).collect();
        self.call(descriptor, scope, query)
    }

    pub fn items(&self, call: Call) -> Items {
        if call.descriptor(self.client.registry()).is_ok_and(|list| list.paging.is_some()) {
            return self.client.walk(call);
        }
        let client = self.client.clone();
        Items::later(async move {
            let descriptor = call.descriptor(client.registry())?;
            let reply = client.execute(call).await?.json()?;
            let items = reply.view().at(descriptor.items_path()).unwrap_or(reply.view()).items();
            if items.is_none() && descriptor.service().is_some() && !reply.view().is_null() {
                return Err(Error::new(
                    ErrorKind::Decode,
                    format!("no list was found in the reply of {}", descriptor.name),
                ));
            }
            let items = items.unwrap_or_default();
            let only_page = Ok(items.into_iter().map(JsonRef::to_owned).collect());
            let items = Items::new(futures_util::stream::iter([only_page]).boxed());
            Ok(items.ending_in(unwalkable_rest(&descriptor, reply.view())))
        })
    }

    /// A list that ends short of its total still answers for the names that it has.
    pub async fn walk(&self, kind: &Kind, scope: &[String], call: Call) -> Result<Walked, Error> {
        let (mut items, mut walked) = (self.items(call), Walked::default());
        loop {
            match items.try_next().await {
                Ok(Some(item)) if kind.skips(item.view()) => {}
                Ok(Some(item)) => walked.candidates.extend(Candidate::of(kind, scope, item.view())),
                Ok(None) => return Ok(walked),
                Err(error) if error.kind() == ErrorKind::InPart => {
                    return Ok(Walked { shortfall: Some(error.message().to_owned()), ..walked });
                }
                Err(error) => return Err(error),
            }
        }
    }

    pub fn cache_key(kind: &Kind, listing: &Listing, scope: &[String]) -> (String, String) {
        (kind.name.clone(), format!("{} {:?} {scope:?}", listing.route, listing.query))
    }

    pub fn search_key(kind: &Kind, search: &Search, scope: &[String], key: Key<'_>) -> (String, String) {
        let (field, text) = (key.search_field(), key.text());
        (kind.name.clone(), format!("{} {:?} {scope:?} {field} {text}", search.route, search.states))
    }

    /// What a search for many names found for this one.
    pub fn searched(&self, kind: &Kind, search: &Search, scope: &[String], key: Key<'_>) -> Option<Searched> {
        self.cache.searched(&Self::search_key(kind, search, scope, key))
    }

    pub fn has_walked(&self, kind: &Kind, listing: &Listing, scope: &[String]) -> bool {
        self.cache.has_list(&Self::cache_key(kind, listing, scope))
    }

    /// Every object of a listing. It is walked once a run.
    pub async fn all(&self, kind: &Kind, listing: &Listing, scope: &[String]) -> Result<Arc<Walked>, Error> {
        let walk = async { self.walk(kind, scope, self.list_call(kind, listing, scope, false)?).await };
        self.cache.list(Self::cache_key(kind, listing, scope), Box::pin(walk)).await
    }

    /// The objects that a listing gives for one value of a parameter.
    pub async fn filtered(
        &self,
        kind: &Kind,
        listing: &Listing,
        scope: &[String],
        (param, value): (&str, Json),
        limit: Option<u64>,
    ) -> Result<Walked, Error> {
        let mut call = self.list_call(kind, listing, scope, false)?;
        self.narrow(&mut call, param, value)?;
        call.limit = limit;
        self.walk(kind, scope, call).await
    }

    pub fn narrow(&self, call: &mut Call, param: &str, value: Json) -> Result<(), Error> {
        match call.descriptor(self.client.registry())?.param(param) {
            Some(_) => call.params.set(param, value),
            None => call.query.extend(value.view().as_scalar().map(|text| (param.to_owned(), text.into_owned()))),
        }
        Ok(())
    }

    /// `criterion` narrows the search, if there is one.
    pub fn search_call(
        &self,
        search: &Search,
        scope: &[String],
        criterion: Option<Value>,
        states: &[&str],
    ) -> Result<Call, Error> {
        let linked = self.client.registry().at_route(&Method::POST, &search.route);
        let descriptor = linked.filter(|search| search.paging.is_some());
        let descriptor = descriptor.unwrap_or_else(|| usual_list(&Method::POST, &search.route));
        let mut call = self.call(descriptor, scope, Query::new())?;
        let in_states = (!states.is_empty()).then(|| json!({"type": "EXACT", "fields": ["state"], "values": states}));
        call.params.set_at("body.query", Value::from_iter(criterion.into_iter().chain(in_states)))?;
        Ok(call)
    }

    /// One object, read whole. `None` if the platform has none with that id.
    pub async fn get(&self, kind: &Kind, scope: &[String], id: Option<&str>) -> Result<Option<Json>, Error> {
        let get = kind.get.clone().ok_or_else(|| Error::refused(format!("no operation reads one {}", kind.name)))?;
        let mut path: Vec<String> = scope.iter().take(placeholders(&kind.route).count()).cloned().collect();
        path.extend(id.map(str::to_owned));
        let query = kind.read_query.iter().filter(|(key, _)| get.param(key).is_some());
        let call = self.call(get.clone(), &path, query.cloned().collect())?;
        match self.client.execute(call).await {
            Err(error) if matches!(error.status(), Some(StatusCode::NOT_FOUND | StatusCode::GONE)) => Ok(None),
            reply => reply?.json().map(Some),
        }
    }
}

/// What most lists and searches look like, for one whose area is not linked.
fn usual_list(method: &Method, route: &str) -> Arc<Descriptor> {
    let mut list = Descriptor::for_route(method.clone(), route);
    let mut paging = Paging::default();
    paging.param = if method == Method::POST { "body.pageNumber" } else { "pageNumber" }.into();
    paging.items = if route.ends_with("/search") { "results" } else { "entities" }.into();
    paging.page_count = Some("pageCount".into());
    list.params.push(Param::new("pageNumber", Place::Query, ShapeKind::Integer.into()));
    (list.paging, list.effect, list.resend_safe) = (Some(paging), Effect::Read, true);
    Arc::new(list)
}
