//! One reply, read as a page.

use std::borrow::Cow;
use std::hash::{BuildHasher, Hash, Hasher};

use cordboard_registry::{FieldPath, Json, JsonKind, JsonRef, Paging, SplitObject};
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
}

impl Page {
    pub fn read(reply: &Reply, paging: &Paging) -> Result<Self, Error> {
        // 204 is an empty list, but a 200 that is not an object would pass for one and hide the rest.
        let SplitObject { members, items, .. } =
            match reply.text().and_then(|text| JsonRef::split_object(text, &paging.items)) {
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
            cursor: paging.cursors.iter().find_map(|field| text(field)),
            next_uri: paging.next_uri.as_deref().and_then(text),
        })
    }

    /// How many items the list had when this page was served, however roughly.
    pub fn count(&self) -> Option<u64> {
        self.stated_total.or(self.total)
    }

    /// A parameter of the next page's link. The link itself is never followed: it may drop filters, or name
    /// another host. A `+` stays, since cursors are often base64.
    pub fn linked(&self, param: &str) -> Option<String> {
        let query = self.next_uri.as_ref()?.split_once('?')?.1;
        let (_, value) = query.split('&').filter_map(|pair| pair.split_once('=')).find(|(key, _)| *key == param)?;
        Some(percent_decode_str(value).decode_utf8_lossy().into_owned()).filter(|value| !value.is_empty())
    }
}
