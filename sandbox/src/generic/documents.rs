//! State for a GET with a PUT or PATCH on its route and no create. Until it is written, it holds an example.

use cordboard_registry::{Descriptor, Shape, ShapeKind};
use http::Method;
use serde_json::{Value, json};

use super::{edit, example, page};
use crate::call::Call;
use crate::error::Answer;
use crate::value::ValueExt;

/// Where a document that was written as an array keeps it.
pub const ITEMS: &str = "sandbox:items";

pub fn read(call: &mut Call<'_>) -> Answer {
    let Ok(mut document) = call.target() else { return example::reply(call).map(without_references) };
    let listed = call.operation.paging.as_ref().and_then(|paging| document.at(&paging.items).as_array().cloned());
    match document.remove(ITEMS).map(|items| items.items().to_vec()).or(listed) {
        Some(items) => page::of_items(call, items),
        None => Ok(document),
    }
}

/// A setting that nobody has written refers to no other object.
fn without_references(mut example: Value) -> Value {
    let is_made_up = |key: &str, value: &Value| key.ends_with("Id") && value == example::ID;
    example.as_object_mut().into_iter().for_each(|fields| fields.retain(|key, value| !is_made_up(key, value)));
    example
}

pub fn write(call: &mut Call<'_>, reader: &Descriptor) -> Answer {
    let kept = reader.output.clone().unwrap_or_else(Shape::any);
    if call.body.is_array() && page::items_path(reader).is_some() {
        return write_items(call);
    }
    let written = call.operation.body().map(|body| &body.shape).filter(|shape| !shape.properties().is_empty());
    if kept.property("entities").is_some() && written.is_some_and(|shape| shape.property("entities").is_none()) {
        // The body is one item of the list that the GET gives.
        let item = call.body.take();
        call.body = json!([item]);
        return write_items(call).map(|_| item);
    }
    let current = call.target().unwrap_or_else(|_| without_references(example::at_path(call, &kept)));
    let (address, current) = (call.address(), if current.is_object() { current } else { json!({}) });
    let mut document = edit::apply(call, &address, current.clone(), &kept)?;
    call.hooks.before_save(call, &address, &current, &mut document)?;
    call.save(&address, &document);
    Ok(document)
}

/// A PUT replaces the items. A PATCH changes those with the same id, and adds the others.
fn write_items(call: &mut Call<'_>) -> Answer {
    let current = call.target().ok().filter(|_| call.operation.method == Some(Method::PATCH));
    let mut items = current.unwrap_or_default()[ITEMS].items().to_vec();
    for given in call.body.items() {
        match items.iter_mut().find(|item| given["id"].is_string() && item["id"] == given["id"]) {
            Some(item) => item.merge(given.clone()),
            None => items.push(given.clone()),
        }
    }
    call.save(&call.address(), &json!({ ITEMS: items }));
    match call.operation.output.as_ref().map(|shape| &shape.kind) {
        Some(ShapeKind::Any) => Ok(items.into()),
        _ => page::of_items(call, items),
    }
}

pub fn reset(call: &mut Call<'_>) -> Answer {
    call.delete(&call.address());
    Ok(Value::Null)
}
