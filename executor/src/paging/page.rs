//! One reply, read as a page.

use std::hash::{DefaultHasher, Hash, Hasher};

use cordboard_registry::{Json, JsonKind, JsonRef, Paging};
use percent_encoding::percent_decode_str;

use crate::{Error, Reply};

/// Lists of objects that an empty page may have beside its missing rows.
const NOT_ROWS: [&str; 2] = ["aggregations", "errors"];

pub(super) struct Page {
    pub items: Vec<Json>,
    /// Tells a page that was served twice.
    pub fingerprint: u64,
    pub number: Option<u64>,
    pub page_count: Option<u64>,
    /// The count of items that ends the walk, in the styles that have one.
    pub total: Option<u64>,
    /// A count of items that is only good for a progress bar.
    pub rough_total: Option<u64>,

    pub cursor: Option<String>,
    pub next_uri: Option<String>,
}

impl Page {
    pub fn read(reply: &Reply, paging: &Paging) -> Result<Self, Error> {
        // 204 is an empty list, but a 200 that is not an object would pass for one and hide the rest.
        let members = match reply.as_json().and_then(JsonRef::members) {
            Some(members) => members,
            None if reply.status() == http::StatusCode::NO_CONTENT => Vec::new(),
            None => return Err(reply.undecodable("is not a page of a list")),
        };
        let at = |path: &str| {
            let (key, rest) = path.split_once('.').map_or((path, None), |(key, rest)| (key, Some(rest)));
            let (_, value) = members.iter().find(|(name, _)| name == key)?;
            rest.map_or(Some(*value), |rest| value.at(rest)).filter(|value| !value.is_null())
        };
        let number = |path: &str| at(path)?.as_scalar()?.parse().ok();
        let text = |path: &str| at(path)?.as_scalar().filter(|text| !text.is_empty()).map(String::from);

        // An empty list may leave its array out. Where the reply is not described, `results` may stand in.
        let is_list = |value: &JsonRef<'_>| value.kind() == JsonKind::Array;
        let found = at(&paging.items).or_else(|| at("results").filter(is_list));
        let holds_rows = |value: &JsonRef<'_>| {
            value.items().is_some_and(|items| items.iter().any(|item| item.kind() == JsonKind::Object))
        };
        if found.is_none()
            && let Some((name, _)) =
                members.iter().find(|(name, value)| !NOT_ROWS.contains(&&**name) && holds_rows(value))
        {
            return Err(
                reply.undecodable(format!("has its rows under `{name}`, not `{}`; call it page by page", paging.items))
            );
        }
        let items = found.map_or(Some(Vec::new()), JsonRef::items);
        let items = items.ok_or_else(|| reply.undecodable(format!("has no list at `{}`", paging.items)))?;
        let mut hasher = DefaultHasher::new();
        found.map(JsonRef::text).hash(&mut hasher);
        Ok(Self {
            items: items.into_iter().map(JsonRef::to_owned).collect(),
            fingerprint: hasher.finish(),
            number: number("pageNumber"),
            page_count: paging.page_count.as_deref().and_then(number),
            total: paging.total.as_deref().and_then(number),
            rough_total: number("total"),
            cursor: paging.cursors.iter().find_map(|field| text(field)),
            next_uri: paging.next_uri.as_deref().and_then(text),
        })
    }

    /// A parameter of the next page's link. The link itself is never followed: it may drop filters, or name
    /// another host. A `+` stays, since cursors are often base64.
    pub fn linked(&self, param: &str) -> Option<String> {
        let query = self.next_uri.as_ref()?.split_once('?')?.1;
        let (_, value) = query.split('&').filter_map(|pair| pair.split_once('=')).find(|(key, _)| *key == param)?;
        Some(percent_decode_str(value).decode_utf8_lossy().into_owned()).filter(|value| !value.is_empty())
    }
}
