//! Cuts a list into pages, in whichever style its operation has.

use std::ops::Range;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use cordboard_registry::{Descriptor, Paging, PagingStyle, Shape, ShapeKind};
use serde_json::{Value, json};

use crate::call::Call;
use crate::error::{Answer, ApiError};
use crate::store::Position;
use crate::value::ValueExt;

const USUAL_SIZE: usize = 25;
/// A larger request is capped silently, as on the platform.
const USUAL_CAP: usize = 100;
const CURSOR_CAP: usize = 1000;

/// Where the operation's reply has its items. `.` is the whole reply.
pub fn items_path(operation: &Descriptor) -> Option<&str> {
    if let Some(paging) = &operation.paging {
        return Some(&paging.items);
    }
    let output = operation.output.as_ref()?;
    let mut lists = output.properties().iter().filter(|property| matches!(property.shape.kind, ShapeKind::List(_)));
    match output.kind {
        ShapeKind::List(_) => Some("."),
        ShapeKind::Any => Some("entities"),
        _ if lists.clone().any(|list| list.name == "entities") => Some("entities"),
        // An object with an id is one thing that has a list in it, unless its name says otherwise.
        ShapeKind::Object(model) if output.property("id").is_some() && !model.name().ends_with("List") => None,
        _ => lists.next().filter(|_| lists.next().is_none()).map(|only| only.name.as_str()),
    }
}

/// The shape at a dotted path of a reply.
pub fn shape_at<'a>(shape: &'a Shape, path: &str) -> Option<&'a Shape> {
    let mut keys = path.split('.').filter(|key| !key.is_empty());
    keys.try_fold(shape, |shape, key| shape.item().member(key.trim_end_matches("[]")))
}

pub fn item_shape(operation: &Descriptor) -> Shape {
    let list = operation.output.as_ref().zip(items_path(operation)).and_then(|(shape, path)| shape_at(shape, path));
    list.map_or_else(Shape::any, |list| list.item().clone())
}

pub fn of_items(call: &Call<'_>, mut items: Vec<Value>) -> Answer {
    of(call, items.len(), |range| items.drain(range).collect())
}

/// Reads only the objects on the page.
pub fn of_positions(call: &Call<'_>, positions: &[Position], show: impl Fn(Position) -> Value) -> Answer {
    let is_reversed = call.query("sortOrder").is_some_and(|order| order.to_lowercase().starts_with("desc"));
    let at = |index: usize| positions[if is_reversed { positions.len() - 1 - index } else { index }];
    of(call, positions.len(), |range| range.map(at).map(show).collect())
}

pub fn of(call: &Call<'_>, total: usize, fetch: impl FnOnce(Range<usize>) -> Vec<Value>) -> Answer {
    // A list that is walked by links is served whole, as one that is not paged is.
    let paging = call.operation.paging.as_ref().filter(|paging| paging.style != PagingStyle::Link);
    let (offset, size) = paging.map_or(Ok((0, total.max(1))), |paging| window(call, paging))?;
    let cap = call.options.faults.list_cap.filter(|_| paging.is_some_and(|paging| paging.style == PagingStyle::Number));
    let reachable = cap.map_or(total, |cap| cap.min(total));
    let items = fetch(offset.min(reachable)..offset.saturating_add(size).min(reachable));
    let path = items_path(&call.operation).unwrap_or("entities");
    let mut reply = json!({});
    reply.set(path, items);
    let mut page = Page { call, reply, holder: path.rsplit_once('.').map_or("", |(holder, _)| holder) };
    if path == "." {
        return Ok(page.reply);
    }
    let pages = total.div_ceil(size.max(1));
    let counts = [("pageSize", size), ("pageNumber", offset / size.max(1) + 1), ("pageCount", pages), ("total", total)];
    for (key, count) in counts {
        page.offer(key, count);
    }
    page.offer("selfUri", call.path());
    if let Some(paging) = paging {
        for (path, count) in [(&paging.page_count, pages), (&paging.total, total)] {
            path.iter().for_each(|path| page.reply.set(path, count));
        }
        page.link(paging, offset, size, reachable);
    }
    Ok(page.reply)
}

struct Page<'a> {
    call: &'a Call<'a>,
    reply: Value,
    /// The object that holds the items and the counts.
    holder: &'a str,
}

impl Page<'_> {
    /// Sets a field if the reply's model has it, or has no fields described.
    fn offer(&mut self, key: &str, value: impl Into<Value>) {
        let holder = self.call.operation.output.as_ref().and_then(|shape| shape_at(shape, self.holder));
        if holder.is_some_and(|shape| shape.property(key).is_some() || matches!(shape.kind, ShapeKind::Any)) {
            self.reply.set(format!("{}.{key}", self.holder).trim_start_matches('.'), value);
        }
    }

    fn link(&mut self, paging: &Paging, offset: usize, size: usize, total: usize) {
        let call = self.call;
        let next = offset.saturating_add(size);
        let first = usize::from(!paging.from_zero);
        let token = |offset: usize| match paging.style {
            PagingStyle::Number => (offset / size.max(1)).saturating_add(first).to_string(),
            PagingStyle::Index => offset.saturating_add(first).to_string(),
            _ => BASE64_URL_SAFE_NO_PAD.encode(format!("offset:{offset}")),
        };
        let uri = |offset: usize| {
            let mut query = form_urlencoded::Serializer::new(String::new());
            query.extend_pairs(call.request.query.iter().filter(|(key, _)| *key != paging.param));
            query.append_pair(paging.param.trim_start_matches("body."), &token(offset));
            format!("{}?{}", call.path(), query.finish())
        };
        match paging.style {
            PagingStyle::Index => {
                self.offer("startIndex", offset + 1);
                self.offer("itemsPerPage", next.min(total).saturating_sub(offset));
            }
            PagingStyle::Number if !paging.param.starts_with("body.") => {
                let links = [
                    ("firstUri", Some(0)),
                    ("selfUri", Some(offset)),
                    ("lastUri", Some(total.saturating_sub(1))),
                    ("previousUri", offset.checked_sub(size)),
                    ("nextUri", (next < total).then_some(next)),
                ];
                links.into_iter().for_each(|(key, to)| to.into_iter().for_each(|to| self.offer(key, uri(to))));
            }
            PagingStyle::Cursor if next < total => {
                paging.cursors.iter().take(1).for_each(|path| self.reply.set(path, token(next)));
            }
            _ => {}
        }
        if let Some(path) = paging.next_uri.as_ref().filter(|_| next < total) {
            self.reply.set(path, uri(next));
        }
    }
}

/// The offset and size that the request asks for.
fn window(call: &Call<'_>, paging: &Paging) -> Answer<(usize, usize)> {
    let number = |key: &str, least: usize| {
        let parse =
            |text: String| text.parse::<u32>().ok().map(|number| number as usize).filter(|number| *number >= least);
        let refuse = || ApiError::invalid("invalid.value", format!("{key} must be a whole number from {least} up."));
        call.param(key).map(|text| parse(text).ok_or_else(refuse)).transpose()
    };
    let size_key = paging.size.as_deref().unwrap_or("pageSize");
    let usual =
        call.operation.param(size_key).and_then(|param| param.default.as_ref()?.view().as_scalar()?.parse().ok());
    let usual = usual.filter(|size| *size > 0).unwrap_or(USUAL_SIZE);
    // SCIM's `count=0` asks for the total alone.
    let size = number(size_key, usize::from(paging.style != PagingStyle::Index))?.unwrap_or(usual);
    let size = size.min(if paging.style == PagingStyle::Cursor { CURSOR_CAP } else { USUAL_CAP }.max(usual));
    let first = usize::from(!paging.from_zero);
    let offset = match paging.style {
        PagingStyle::Number => (number(&paging.param, first)?.unwrap_or(first) - first).saturating_mul(size),
        PagingStyle::Index => number(&paging.param, 0)?.unwrap_or(first).saturating_sub(first),
        // A search's `q64` is the query itself, and is required even for the first page.
        _ if call.operation.param(&paging.param).is_some_and(|param| param.required) => 0,
        _ => call.param(&paging.param).map_or(Ok(0), |cursor| read_cursor(&cursor, &paging.param))?,
    };
    Ok((offset, size))
}

fn read_cursor(cursor: &str, key: &str) -> Answer<usize> {
    let text = BASE64_URL_SAFE_NO_PAD.decode(cursor).ok().and_then(|bytes| String::from_utf8(bytes).ok());
    let offset = text.and_then(|text| text.strip_prefix("offset:")?.parse::<u32>().ok());
    let refuse = || ApiError::invalid("invalid.value", format!("{key} is not a cursor that an earlier page gave."));
    offset.map(|offset| offset as usize).ok_or_else(refuse)
}
