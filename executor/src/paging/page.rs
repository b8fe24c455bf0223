//! One reply, read as a page.

use std::borrow::Cow;
use std::hash::{BuildHasher, Hash, Hasher};

use cordboard_registry::{FieldPath, Json, JsonKind, JsonRef, Paging, SplitObject};
use http::HeaderMap;
use http::header::LINK;
use percent_encoding::percent_decode_str;

use crate::reply_depth::{is_too_deep, too_deep};
use crate::{Error, Reply};

pub(super) struct Page {
    pub items: Vec<Json>,
    /// Tells a page that was served twice.
    pub fingerprint: u64,
    pub number: Option<u64>,
    pub page_count: Option<u64>,
    /// The count of items that ends the walk, in the styles that have one.
    pub total: Option<u64>,
    /// The reply's `total`. It ends no walk, but one that gives fewer items is incomplete.
    pub stated_total: Option<u64>,
    pub cursor: Option<String>,
    pub next_uri: Option<String>,
    /// It has a `Link` header, which then says whether a page follows.
    pub has_links: bool,
}

impl Page {
    pub fn read(reply: &Reply, paging: &Paging) -> Result<Self, Error> {
        // 204 is an empty list, but a 200 that is not an object would pass for one and hide the rest.
        let whole = || {
            let mut split = SplitObject::default();
            split.items = Some(reply.as_json()?.items()?);
            Some(split)
        };
        let split = if paging.items == "." {
            whole()
        } else {
            reply.text().and_then(|text| JsonRef::split_object(text, &paging.items))
        };
        let SplitObject { members, items, .. } = match split {
            Some(split) => split,
            None if reply.status() == http::StatusCode::NO_CONTENT => SplitObject::default(),
            None => return Err(reply.undecodable(format!("is not a page with a list at `{}`", paging.items))),
        };
        let at = |path: &str| {
            let path = FieldPath::parse(path);
            let (key, rest) = path.steps().split_first()?;
            let (_, value) = members.iter().find(|(name, _)| Some(&**name) == key.key())?;
            FieldPath::from_iter(rest.to_vec()).get(*value).filter(|value| !value.is_null())
        };
        let number = |path: &str| at(path)?.as_scalar()?.parse().ok();
        let text = |path: &str| at(path)?.as_scalar().filter(|text| !text.is_empty()).map(String::from);

        // Some lists nest their page. Where the reply is not described, `results` may stand in.
        let items = items.or_else(|| at(&paging.items).or_else(|| at("results"))?.items());
        // An empty list may leave its array out, but then it has no other rows, and is no error in disguise.
        let is_suspect = |(name, value): &&(Cow<'_, str>, JsonRef<'_>)| match &**name {
            "message" | "code" | "error" => !value.is_null(),
            "aggregations" | "errors" => false,
            _ => value.items().unwrap_or_default().iter().any(|item| item.kind() == JsonKind::Object),
        };
        if let Some((name, _)) = members.iter().filter(|_| items.is_none()).find(is_suspect) {
            return Err(reply.undecodable(format!("has `{name}` and no list at `{}`", paging.items)));
        }
        let items = items.unwrap_or_default();
        // Item by item, which is far cheaper than measuring the whole page.
        if items.iter().any(|item| is_too_deep(*item)) {
            return Err(reply.undecodable(format!("has an item that {}", too_deep())));
        }
        // Some services give a link where their description promises a cursor.
        let is_link = |text: &String| text.contains('?') && (text.starts_with('/') || text.contains("://"));
        let mut cursor = paging.cursors.iter().find_map(|field| text(field));
        let linked = cursor.take_if(|cursor| paging.next_uri.is_none() && is_link(cursor));
        let mut hasher = foldhash::quality::FixedState::default().build_hasher();
        items.iter().for_each(|item| item.text().hash(&mut hasher));
        Ok(Self {
            items: items.into_iter().map(JsonRef::to_owned).collect(),
            fingerprint: hasher.finish(),
            number: number("pageNumber"),
            page_count: paging.page_count.as_deref().and_then(number),
            total: paging.total.as_deref().and_then(number),
            // `totalHits` moves while conversations go on, so it promises nothing.
            stated_total: number("total")
                .or_else(|| paging.total.as_deref().filter(|total| *total != "totalHits").and_then(number)),
            cursor,
            next_uri: paging.next_uri.as_deref().and_then(text).or(linked).or_else(|| next_link(reply.headers())),
            has_links: reply.headers().contains_key(LINK),
        })
    }

    /// How many items the list had when this page was served, however roughly.
    pub fn count(&self) -> Option<u64> {
        self.stated_total.or(self.total)
    }

    /// The query of the next page's link.
    pub fn linked_query(&self) -> Option<&str> {
        self.next_uri.as_ref()?.split('#').next()?.split_once('?').map(|(_, query)| query)
    }

    /// A parameter of the next page's link. The link itself is never followed: it may drop filters, or name
    /// another host. A `+` stays, since cursors are often base64.
    pub fn linked(&self, param: &str) -> Option<String> {
        let query = self.linked_query()?;
        let (_, value) = query.split('&').filter_map(|pair| pair.split_once('=')).find(|(key, _)| *key == param)?;
        Some(percent_decode_str(value).decode_utf8_lossy().into_owned()).filter(|value| !value.is_empty())
    }
}

/// The target of `rel="next"` in the `Link` headers. A target may hold commas, and no `<`.
fn next_link(headers: &HeaderMap) -> Option<String> {
    let is_next = |attribute: &str| {
        let Some((_, relations)) = attribute.split_once('=').filter(|(key, _)| key.trim().eq_ignore_ascii_case("rel"))
        else {
            return false;
        };
        relations.split(['"', ' ', ',']).any(|relation| relation.eq_ignore_ascii_case("next"))
    };
    let values = headers.get_all(LINK).into_iter().filter_map(|value| value.to_str().ok());
    let mut links = values.flat_map(|value| value.split('<')).filter_map(|link| link.split_once('>'));
    links.find(|(_, attributes)| attributes.split(';').any(is_next)).map(|(target, _)| target.to_owned())
}
