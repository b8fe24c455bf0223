//! What a read must ask for, and what it still leaves out, when its reply becomes rows and columns.

use std::sync::Arc;

use cordboard_registry::{Descriptor, Effect, FieldPath, Json, JsonRef, Kind, Params, Registry, Shape, ShapeKind};

use crate::{Call, Client, Error, Reply};

/// What picks a page, in the lists whose paging is not known or has two styles.
const PICKERS: [&str; 6] = ["pageNumber", "after", "before", "cursor", "nextPage", "previousPage"];
/// The parameters that list further fields to give.
const EXPANDERS: [&str; 3] = ["expand", "body.expand", "fields"];
/// The filters that narrow a list though they are not given.
const NARROWING: [&str; 7] =
    ["state", "dashboardState", "userState", "joined", "direction", "view", "onlyRegisteredBots"];
/// What a reply says of itself as one page.
const OF_ONE_PAGE: [&str; 9] =
    ["pageNumber", "pageSize", "pageCount", "itemsPerPage", "firstUri", "lastUri", "selfUri", "previousUri", "nextUri"];

/// Whether a call asks for one page in particular.
pub fn names_a_page(descriptor: &Descriptor, call: &Call) -> bool {
    let own = descriptor.paging.as_ref().map(|paging| paging.param.as_str());
    let is_given = |picker: &str| is_given(&call.params, picker) || call.query.iter().any(|(key, _)| key == picker);
    own.into_iter().chain(PICKERS).any(is_given)
}

/// Whether a sheet of this call's reply takes a walk: it reads a list, and names no page.
pub fn takes_every_page(descriptor: &Descriptor, call: &Call) -> bool {
    let is_list = descriptor.paging.is_some() && descriptor.job.is_none();
    is_list && descriptor.effect_of(&call.params) == Effect::Read && !names_a_page(descriptor, call)
}

/// A read's params, with what the platform must be asked for to fill these dotted columns. Rows that have no fixed
/// fields, as a data table's, are asked for whole. Nothing that was given is changed, though a list may grow.
pub fn for_columns(registry: &Registry, read: &Descriptor, mut params: Params, columns: &[String]) -> Params {
    if read.has_logic() || read.effect_of(&params) != Effect::Read {
        return params;
    }
    let kind = kind_of(registry, read);
    let whole_query = kind.as_ref().map_or(&[][..], |kind| &kind.read_query);
    let is_wanted = |field: &str| {
        let field = field.strip_prefix("entities.").unwrap_or(field);
        columns.iter().any(|column| column.split('.').next().is_some_and(|first| first.eq_ignore_ascii_case(field)))
    };
    let has_free_keys = kind.as_ref().is_some_and(|kind| matches!(kind.shape.kind, ShapeKind::Map(_)));
    let mut switches: Vec<(String, String)> = whole_query.iter().filter(|_| has_free_keys).cloned().collect();
    let includes = read.params.iter().filter(|param| matches!(param.shape.kind, ShapeKind::Boolean));
    let includes = includes.filter(|param| param.key.strip_prefix("include").is_some_and(is_wanted));
    switches.extend(includes.map(|param| (param.key.clone(), "true".to_owned())));
    switches.retain(|(key, _)| read.param(key).is_some() && !is_given(&params, key));
    // Params that are wrong already are left for the call to refuse.
    if let Some(assigned) = (!switches.is_empty()).then(|| read.assign(params.clone(), &switches).ok()).flatten() {
        params = assigned;
    }

    for key in EXPANDERS {
        let Some(shape) = shape_of(read, key) else { continue };
        // A search takes the words of the kind's get, and does not list them.
        let of_get = kind.as_ref().and_then(|kind| shape_of(kind.get.as_ref()?, key.strip_prefix("body.")?));
        let listed = of_get.filter(|_| shape.item().values.is_empty()).unwrap_or(shape).item().values.iter();
        let declared = whole_query.iter().filter(|(own, _)| own == key).map(|(_, word)| word);
        let declared = declared.filter(|_| shape.item().values.is_empty());
        let given = params.at(key).filter(|given| !given.is_null());
        let given = given.map(|given| given.items().unwrap_or_else(|| vec![given])).unwrap_or_default();
        let mut words: Vec<Json> = given.into_iter().map(JsonRef::to_owned).collect();
        let count = words.len();
        for word in listed.chain(declared).filter(|word| is_wanted(word)) {
            if words.iter().all(|known| known.view().as_str().as_deref() != Some(word)) {
                words.push(word.into());
            }
        }
        let value = match shape.kind {
            _ if words.len() == count => continue,
            ShapeKind::List(_) => Json::array(words),
            _ => words.swap_remove(0),
        };
        let _ = params.set_at(key, value);
    }
    params
}

/// A sentence for each of the platform's defaults that keeps rows out of this call's list.
pub fn hiding_defaults(registry: &Registry, read: &Descriptor, params: &Params) -> Vec<String> {
    let kind = kind_of(registry, read);
    let own_lists = kind.iter().flat_map(|kind| &kind.listings).filter(|listing| listing.route == read.path);
    // A switch that is turned off only saves work.
    let is_filter = |(key, value): &&(String, String)| read.param(key).is_some() && value != "false";
    let wider: Vec<_> = own_lists.flat_map(|listing| &listing.query).filter(is_filter).collect();
    let mut notes = Vec::new();
    for param in read.params.iter().filter(|param| read.paging.is_some() && !is_given(params, &param.key)) {
        let key = &param.key;
        let default = param.default.as_ref().and_then(|default| default.view().as_scalar());
        let default = default.filter(|_| NARROWING.contains(&key.as_str()));
        let others: Vec<String> =
            wider.iter().filter(|(own, _)| own == key).map(|(_, value)| format!("{key}={value}")).collect();
        notes.push(match (default, others.join(" ").as_str()) {
            (None, "") => continue,
            (None, others) => format!("By default the platform leaves out some rows, which {others} lists."),
            (Some(default), "") => format!("These are only the rows with {key}={default}, the platform's default."),
            (Some(default), others) => {
                format!("These are only the rows with {key}={default}, the platform's default; {others} lists more.")
            }
        });
    }
    notes
}

impl Client {
    /// Runs a call. If it reads a list and names no page, the reply holds the items of every page.
    #[doc(hidden)]
    pub async fn execute_whole(&self, mut call: Call) -> Result<Reply, Error> {
        call.context.inherit(&self.context);
        let descriptor = call.descriptor(self.registry())?;
        let mut reply = self.execute(call.clone()).await?;
        let Some(paging) = descriptor.paging.clone().filter(|_| takes_every_page(&descriptor, &call)) else {
            return Ok(reply);
        };
        let items = self.clone().walk_on(&call, descriptor, paging.clone(), &reply)?.all().await?;
        let mut whole = reply.json()?;
        if items.len() == whole.view().at(&paging.items).and_then(JsonRef::items).map_or(0, |first| first.len()) {
            return Ok(reply);
        }
        for field in OF_ONE_PAGE.into_iter().chain(paging.cursors.iter().chain(&paging.next_uri).map(String::as_str)) {
            whole = FieldPath::parse(field).remove(whole.view());
        }
        let whole = FieldPath::parse(&paging.items).set(whole.view(), &items.into());
        let whole = whole.ok_or_else(|| reply.undecodable(format!("has no list at `{}`", paging.items)))?;
        *reply.response.body_mut() = bytes::Bytes::from(whole.to_string()).into();
        Ok(reply)
    }
}

fn is_given(params: &Params, key: &str) -> bool {
    params.at(key).is_some_and(|value| !value.is_null())
}

fn kind_of(registry: &Registry, read: &Descriptor) -> Option<Arc<Kind>> {
    let collection = ["/query", "/search"].iter().find_map(|ending| read.path.strip_suffix(ending));
    let own = registry.kinds().of_operation(read).map(|(kind, _)| kind);
    own.or_else(|| registry.kinds().at(collection?))
}

fn shape_of<'a>(read: &'a Descriptor, key: &str) -> Option<&'a Shape> {
    match key.strip_prefix("body.") {
        Some(field) => read.body()?.shape.property(field).map(|property| &property.shape),
        None => read.param(key).map(|param| &param.shape),
    }
}
