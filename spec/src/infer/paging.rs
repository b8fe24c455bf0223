//! Works out how a list is paged from its parameters and its reply, since the description has no marker.

use serde::{Deserialize, Serialize};

use crate::api::{Operation, Schema, Spec};

/// How a list is walked: the arguments of `paging(…)`, in the form that the registry's `Paging` is read from.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Paging {
    pub style: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub param: String,
    pub from_zero: bool,
    pub size: Option<String>,
    pub items: String,
    /// The items' Rust type.
    pub item: Option<String>,
    pub page_count: Option<String>,
    pub total: Option<String>,
    pub cursors: Vec<String>,
    pub next_uri: Option<String>,
}

/// The parameters that pick a page, with their style. The first that an operation takes wins: numbers can be
/// fetched ahead, and cursors cannot.
const PICKERS: [(&str, &str); 10] = [
    ("startIndex", "index"),
    ("body.paging.pageNumber", "number"),
    ("q64", "cursor"),
    ("body.pageNumber", "number"),
    ("body.after", "cursor"),
    ("body.cursor", "cursor"),
    ("pageNumber", "number"),
    ("cursor", "cursor"),
    ("after", "cursor"),
    ("nextPage", "cursor"),
];
const SIZES: [&str; 5] = ["pageSize", "limit", "count", "body.paging.pageSize", "body.pageSize"];
/// Other arrays, such as `types` and `aggregations`, are not the items.
const ITEMS: [&str; 5] = ["entities", "Resources", "conversations", "userDetails", "results"];

/// An operation takes a parameter that usually picks a page, and its reply fits no style.
#[derive(Debug, thiserror::Error)]
#[error("{operation} takes `{param}` but fits no style")]
pub struct UnknownPaging {
    operation: String,
    param: &'static str,
}

/// `None` if it takes no parameter that picks a page.
pub fn paging(spec: &Spec, operation: &Operation) -> Result<Option<Paging>, UnknownPaging> {
    let takes = |param: &str| match param.strip_prefix("body.") {
        Some(field) => operation.body().is_some_and(|body| spec.field(body, field).is_some()),
        None => operation.has_query(param),
    };
    let Some((param, style)) = PICKERS.into_iter().find(|(param, _)| takes(param)) else { return Ok(None) };
    let size = SIZES.into_iter().find(|size| takes(size)).map(str::to_owned);
    let picked = Paging { style: style.into(), param: param.into(), size, ..Paging::default() };
    match operation.reply().and_then(|reply| with_reply(spec, reply, picked)) {
        Some(paging) => Ok(Some(paging)),
        None => Err(UnknownPaging { operation: operation.name.clone(), param }),
    }
}

fn with_reply(spec: &Spec, reply: &Schema, picked: Paging) -> Option<Paging> {
    // An opaque reply may have any of the usual fields, and the walk uses those that turn up.
    let has = |field: &&str| reply.is_opaque() || spec.field(reply, field).is_some();
    let first = |fields: &[&str]| fields.iter().copied().find(has).map(str::to_owned);
    let is_list = |field: &&str| {
        let is_array = |items: &Schema| items.is("array") || items.model() == Some("ArrayNode");
        reply.is_opaque() || spec.field(reply, field).is_some_and(is_array)
    };
    let mut paging = Paging { items: ITEMS.into_iter().find(is_list)?.into(), ..picked };
    match (paging.style.as_str(), paging.param.as_str()) {
        ("index", _) => paging.total = Some(first(&["totalResults"])?),
        ("number", _) => {
            paging.page_count = first(&["pageCount"]);
            paging.total = first(&["totalHits"]).filter(|_| !reply.is_opaque());
            paging.next_uri = first(&["nextUri"]);
        }
        (_, "q64") => (paging.next_uri, paging.page_count) = (Some(first(&["nextPage"])?), first(&["pageCount"])),
        _ => {
            paging.cursors = ["cursor", "cursors.after", "after"].into_iter().filter(has).map(str::to_owned).collect();
            paging.next_uri = first(&["nextUri"]);
            if paging.cursors.is_empty() && paging.next_uri.is_none() {
                return None;
            }
        }
    }
    Some(paging)
}
