//! Completes `NAME=VALUE`: parameters, the body's fields, and the values that a schema lists.

use cordboard::registry::{Descriptor, Kinds, MAX_INPUT_DEPTH, Place, Shape, ShapeKind};

use super::candidate::Candidate;

struct Field<'a> {
    name: String,
    shape: &'a Shape,
    required: bool,
    /// Whether `name.field=` reaches into it.
    can_open: bool,
}

pub fn candidates(kinds: &Kinds, operation: &Descriptor, earlier: &[String], typed: &str) -> Vec<Candidate> {
    let (name, has_value) = typed.split_once('=').map_or((typed, false), |(name, _)| (name, true));
    let fields = fields(operation, name);
    if has_value {
        let key = operation.param(name).map_or(name, |param| &param.key);
        let Some(field) = fields.iter().find(|field| field.name == key) else { return Vec::new() };
        return values(kinds, operation, field)
            .into_iter()
            .map(|value| (format!("{name}={value}"), String::new()))
            .collect();
    }
    let is_given = |field: &Field<'_>| {
        let takes_one = !matches!(field.shape.kind, ShapeKind::List(_));
        takes_one && earlier.iter().any(|word| word.split_once('=').is_some_and(|(name, _)| name == field.name))
    };
    let candidate = |field: &Field<'_>| {
        let help = format!("{}{}", field.shape.kind, if field.required { ", required" } else { "" });
        (format!("{}{}", field.name, if field.can_open { '.' } else { '=' }), help)
    };
    fields.iter().filter(|field| !is_given(field)).map(candidate).collect()
}

/// The parameters, with each object that `name` reaches into replaced by its fields. A key may hold dots itself.
fn fields<'a>(operation: &'a Descriptor, name: &str) -> Vec<Field<'a>> {
    let is_object = |shape: &Shape| shape.properties().iter().any(|property| !property.read_only);
    let mut fields: Vec<Field<'a>> = (operation.params.iter())
        .map(|param| Field {
            name: param.key.clone(),
            shape: &param.shape,
            required: param.required,
            can_open: param.place == Place::Body && is_object(&param.shape),
        })
        .collect();
    for _ in 0..MAX_INPUT_DEPTH {
        let is_reached = |field: &Field<'_>| field.can_open && name.starts_with(&format!("{}.", field.name));
        let Some(parent) = fields.iter().position(is_reached).map(|index| fields.remove(index)) else { break };
        fields.extend(parent.shape.properties().iter().filter(|property| !property.read_only).map(|property| Field {
            name: format!("{}.{}", parent.name, property.name),
            shape: &property.shape,
            required: property.required,
            can_open: is_object(&property.shape),
        }));
    }
    fields
}

fn values(kinds: &Kinds, operation: &Descriptor, field: &Field<'_>) -> Vec<String> {
    let shape = field.shape.item();
    let words: &[&str] = match (&shape.kind, kinds.reference_at(operation, &field.name.as_str().into())) {
        (ShapeKind::Boolean, _) => &["true", "false"],
        (ShapeKind::Text, Some(reference)) if reference.takes_email() => &["name:", "email:"],
        (ShapeKind::Text, Some(_)) => &["name:"],
        _ => return shape.values.clone(),
    };
    words.iter().map(ToString::to_string).collect()
}
