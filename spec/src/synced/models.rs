//! Joins the described models to the linked ones, which know things that no description does: secrets, look-ups and
//! the true type of some fields.

use std::collections::{BTreeMap, BTreeSet};

use cordboard_registry::{Descriptor, Object, Registry, Shape, ShapeKind};
use serde_json::{Value, json};

use super::schema::{Models, innermost_mut, properties, references, words};
use super::stored::StoredDescription;

/// Whether it was generated from the platform's description, and is no plugin's.
pub fn is_built_in(operation: &Descriptor) -> bool {
    let origin = operation.origin.replace('_', "-");
    !operation.has_logic() && operation.areas.iter().any(|area| origin.strip_prefix("cordboard-") == Some(area))
}

/// The linked models that the description may also have, as JSON Schema. A plugin's own may share only a name.
pub fn linked(registry: &Registry, stored: &StoredDescription) -> Models {
    let is_related = |known: &Descriptor| is_built_in(known) || stored.operations.contains_key(&known.name);
    let operations = registry.all().into_iter().filter(|known| is_related(known));
    let roots =
        operations.flat_map(|operation| [operation.body().map(|body| body.shape.clone()), operation.output.clone()]);
    let mut waiting: Vec<Object> = roots.flatten().filter_map(|shape| object_in(&shape)).collect();
    let mut models = Models::new();
    while let Some(object) = waiting.pop() {
        if !models.contains_key(object.name()) {
            waiting.extend(object.properties().iter().filter_map(|property| object_in(&property.shape)));
            models.insert(object.name().into(), definition(object));
        }
    }
    models
}

fn object_in(shape: &Shape) -> Option<Object> {
    match &shape.kind {
        ShapeKind::List(inner) | ShapeKind::Map(inner) => object_in(inner),
        ShapeKind::Object(object) => Some(*object),
        _ => None,
    }
}

fn definition(object: Object) -> Value {
    let mut model = json!({"type": "object", "properties": {}});
    for property in object.properties() {
        let mut schema = outline(&property.shape);
        for (keyword, is_so) in [("readOnly", property.read_only), ("x-secret", property.secret)] {
            if is_so {
                schema[keyword] = true.into();
            }
        }
        if let Some(lookup) = &property.lookup {
            schema["x-lookup"] = json!(lookup);
        }
        model["properties"][&property.name] = schema;
    }
    let required = object.properties().iter().filter(|property| property.required);
    model["required"] = required.map(|property| property.name.as_str()).collect();
    model
}

/// A shape's schema, without the models that it refers to.
pub fn outline(shape: &Shape) -> Value {
    let mut schema = match &shape.kind {
        ShapeKind::Object(object) => return json!({"$ref": format!("#/definitions/{}", object.name())}),
        ShapeKind::List(item) => json!({"type": "array", "items": outline(item)}),
        ShapeKind::Map(value) => json!({"type": "object", "additionalProperties": outline(value)}),
        ShapeKind::Boolean => json!({"type": "boolean"}),
        ShapeKind::Integer => json!({"type": "integer"}),
        ShapeKind::Number => json!({"type": "number"}),
        ShapeKind::Text => json!({"type": "string"}),
        _ => json!({}),
    };
    shape.rules.iter().for_each(|(keyword, value)| schema[keyword] = value.clone());
    shape.format.iter().for_each(|format| schema["format"] = json!(format));
    if !shape.values.is_empty() {
        schema["enum"] = json!(shape.values);
    }
    schema
}

/// Every model of either, and the names of those that reach a field or value which the linked ones lack.
pub fn join(mut linked: Models, described: &Models) -> (Models, BTreeSet<String>) {
    let mut grown = Vec::new();
    for (name, theirs) in described {
        match linked.get_mut(name) {
            Some(ours) => grown.extend(extend(ours, theirs).then_some(name.as_str())),
            None => drop(linked.insert(name.clone(), theirs.clone())),
        }
    }
    let mut users: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for (name, model) in &linked {
        references(model).into_iter().for_each(|used| users.entry(used).or_default().push(name));
    }
    let mut newer = BTreeSet::new();
    while let Some(name) = grown.pop() {
        if newer.insert(name.to_owned()) {
            grown.extend(users.get(name).into_iter().flatten());
        }
    }
    (linked, newer)
}

/// Adds help text, fields and enum values, and says whether there were any of the last two.
fn extend(ours: &mut Value, theirs: &Value) -> bool {
    let copy_help = |ours: &mut Value, theirs: &Value| {
        theirs.get("description").into_iter().for_each(|text| ours["description"] = text.clone());
    };
    copy_help(ours, theirs);
    let mut has_grown = false;
    for (name, described) in properties(theirs) {
        let known = &mut ours["properties"][name];
        if known.is_null() {
            (*known, has_grown) = (described.clone(), true);
            continue;
        }
        copy_help(known, described);
        let mut values = words(known);
        let newer: Vec<String> = words(described).into_iter().filter(|word| !values.contains(word)).collect();
        if !values.is_empty() && !newer.is_empty() {
            values.extend(newer);
            (innermost_mut(known)["enum"], has_grown) = (values.into(), true);
        }
    }
    has_grown
}
