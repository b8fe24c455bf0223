//! Brings a stored object into line with the shape that one operation answers in.
//!
//! A create, a get and a list often describe the same object with three different models.

use cordboard_registry::{Shape, ShapeKind};
use serde_json::{Value, json};

use super::example;
use crate::value::{PRIVATE, ValueExt};

/// On an object about to be shown: the required fields that it lacks on the platform too, and that are not made up.
pub const ABSENT: &str = "sandbox:absent";

pub fn reply(shape: &Shape, value: Value) -> Value {
    fit(shape, value).unwrap_or_else(|| example::least(shape, ""))
}

/// Converts what can be converted, drops what cannot, and adds what is required. Undeclared fields stay.
pub fn fit(shape: &Shape, value: Value) -> Option<Value> {
    let within = |amount: f64, least, most| {
        let bound = |keyword| shape.rule(keyword).and_then(Value::as_f64);
        bound(least).is_none_or(|least| amount >= least) && bound(most).is_none_or(|most| amount <= most)
    };
    match (&shape.kind, value) {
        (_, Value::Null) => None,
        (ShapeKind::Object(_) | ShapeKind::Map(_) | ShapeKind::Any, Value::Object(mut members)) => {
            let absent = members.get(ABSENT).map(Value::texts).unwrap_or_default();
            members.retain(|key, member| {
                let fitted = match shape.member(key) {
                    _ if key.starts_with(PRIVATE) => None,
                    Some(member_shape) => fit(member_shape, member.take()),
                    None => Some(fit(&Shape::any(), member.take()).unwrap_or_default()),
                };
                fitted.map(|fitted| *member = fitted).is_some()
            });
            for property in
                shape.properties().iter().filter(|property| property.required && !absent.contains(&property.name))
            {
                members.entry(&property.name).or_insert_with(|| example::least(&property.shape, &property.name));
            }
            Some(members.into())
        }
        (ShapeKind::Any, Value::Array(items)) => Some(items.into_iter().map(|item| fit(shape, item)).collect()),
        (ShapeKind::Any, value) | (ShapeKind::Boolean, value @ Value::Bool(_)) => Some(value),
        (ShapeKind::Object(_), Value::String(id)) if shape.property("id").is_some() => fit(shape, json!({ "id": id })),
        (ShapeKind::List(item), Value::Array(items)) => {
            let items: Vec<Value> = items.into_iter().filter_map(|value| fit(item, value)).collect();
            within(items.len() as f64, "minItems", "maxItems").then_some(items.into())
        }
        (ShapeKind::Integer, Value::String(text)) => fit(shape, text.parse::<i64>().ok()?.into()),
        (ShapeKind::Text, Value::Number(number)) => fit(shape, number.to_string().into()),
        (ShapeKind::Text, Value::String(text)) if shape.values.is_empty() => {
            within(text.chars().count() as f64, "minLength", "maxLength").then_some(text.into())
        }
        (ShapeKind::Text, Value::String(text)) => {
            let alike = || shape.values.iter().find(|word| word.eq_ignore_ascii_case(&text));
            shape.values.iter().find(|word| **word == text).or_else(alike).map(|word| word.as_str().into())
        }
        (ShapeKind::Integer | ShapeKind::Number, Value::Number(number)) => {
            let is_kind = matches!(shape.kind, ShapeKind::Number) || !number.is_f64();
            let is_listed = shape.values.is_empty() || shape.values.contains(&number.to_string());
            (is_kind && is_listed && within(number.as_f64()?, "minimum", "maximum")).then_some(number.into())
        }
        (ShapeKind::Text, mut reference @ Value::Object(_)) => fit(shape, reference.remove("id")?),
        _ => None,
    }
}
