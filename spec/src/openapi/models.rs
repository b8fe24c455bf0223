//! Shapes as JSON Schema 2020-12, with each model once among the document's components.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use cordboard_registry::{Descriptor, Object, Param, Property, Shape, ShapeKind};
use serde_json::{Map, Value, json};

use super::parts::component;

#[derive(Clone, Copy, Default, PartialEq)]
enum Use {
    /// The platform may leave any field out, even a required one.
    Reply,
    /// A handler's `Option` is null where it is empty.
    Result,
    #[default]
    Request,
}

#[derive(Default)]
pub struct Models {
    /// The different models that have each name, and their keys.
    by_name: HashMap<String, Vec<(Object, String)>>,
    unwritten: Vec<(Object, String)>,
    written: Map<String, Value>,
    current_use: Use,
}

impl Models {
    /// Writes the models of replies first, so that those which are left are only ever sent.
    pub fn of_replies(operations: &[Arc<Descriptor>]) -> Self {
        let mut models = Self::default();
        for current_use in [Use::Reply, Use::Result] {
            models.current_use = current_use;
            let with_this_use =
                operations.iter().filter(|operation| operation.has_logic() == (current_use == Use::Result));
            with_this_use
                .filter_map(|operation| operation.output.as_ref())
                .for_each(|output| drop(models.schema(output)));
            models.write_all();
        }
        Self { current_use: Use::Request, ..models }
    }

    pub fn finish(mut self) -> Map<String, Value> {
        self.write_all();
        let taken: HashSet<String> = self.written.keys().map(|key| letters(key)).collect();
        for (key, model) in &mut self.written {
            for (name, property) in model["properties"].as_object_mut().into_iter().flatten() {
                if taken.contains(&letters(&format!("{key}{name}"))) && is_named_by_generators(property) {
                    property["title"] = json!(format!("{name} of {key}"));
                }
            }
        }
        self.written
    }

    pub fn schema(&mut self, shape: &Shape) -> Value {
        let mut schema = match &shape.kind {
            ShapeKind::Boolean => json!({"type": "boolean"}),
            ShapeKind::Integer => json!({"type": "integer"}),
            ShapeKind::Number => json!({"type": "number"}),
            ShapeKind::Text => json!({"type": "string"}),
            ShapeKind::List(item) => json!({"type": "array", "items": self.schema(item)}),
            ShapeKind::Map(value) => json!({"type": "object", "additionalProperties": self.schema(value)}),
            ShapeKind::Object(object) => component("schemas", &self.key(*object)),
            _ => json!({}),
        };
        if let Some(format) = &shape.format {
            schema["format"] = json!(format);
        }
        if !shape.values.is_empty() {
            let literal = |word: &String| match shape.kind {
                ShapeKind::Text => json!(word),
                _ => serde_json::from_str(word).unwrap_or_else(|_| json!(word)),
            };
            schema["enum"] = shape.values.iter().map(literal).collect();
        }
        shape.rules.iter().for_each(|(keyword, value)| schema[*keyword] = value.clone());
        schema
    }

    /// A body's own required fields are stated here, since its model may be a reply's too.
    pub fn param(&mut self, param: &Param) -> Value {
        let mut schema = self.schema(&param.shape);
        if let Some(required) = required(param.shape.properties()) {
            (schema["type"], schema["required"]) = (json!("object"), required);
        }
        let default = param.default.as_ref().filter(|default| param.shape.violations("", default.view()).is_empty());
        if let Some(default) = default.and_then(|default| default.decode().ok()) {
            schema["default"] = default;
        }
        annotated(schema, param.description.as_ref(), param.secret)
    }

    /// Two crates may each have a `User`, and one derived type has a shape of its own wherever it is used.
    fn key(&mut self, object: Object) -> String {
        let plain = object.name().replace(|letter: char| !letter.is_ascii_alphanumeric(), "_");
        let namesakes = self.by_name.entry(plain.clone()).or_default();
        if let Some((_, key)) = namesakes.iter().find(|(known, _)| are_alike(*known, object, &mut Vec::new())) {
            return key.clone();
        }
        let key = if namesakes.is_empty() { plain } else { format!("{plain}-{}", namesakes.len() + 1) };
        namesakes.push((object, key.clone()));
        self.unwritten.push((object, key.clone()));
        key
    }

    fn write_all(&mut self) {
        while let Some((object, key)) = self.unwritten.pop() {
            let properties = object.properties();
            let mut schema = json!({"type": "object", "properties": {}});
            for property in properties {
                let (keyword, key) = match property.name.as_str() {
                    // SCIM has a field called `$ref`, which many tools would try to follow. A pattern means the same.
                    name @ ("$ref" | "$id" | "$anchor") => ("patternProperties", format!("^\\{name}$")),
                    name => ("properties", name.to_owned()),
                };
                schema[keyword][key] = self.property(property);
            }
            if let Some(required) = required(properties) {
                schema[if self.current_use == Use::Request { "required" } else { "x-required" }] = required;
            }
            self.written.insert(key, schema);
        }
    }

    fn property(&mut self, property: &Property) -> Value {
        let mut schema = self.schema(&property.shape);
        if self.current_use == Use::Result && !property.required {
            schema = or_null(schema);
        }
        if property.read_only {
            schema["readOnly"] = json!(true);
        }
        annotated(schema, property.description.as_ref(), property.secret)
    }
}

fn letters(name: &str) -> String {
    name.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "")
}

/// Generators make a type of an inline enum or map, and call it after its model and field: `UserState`. Where a model
/// has that name, they drop both unless a title gives another.
fn is_named_by_generators(property: &Value) -> bool {
    property.get("enum").is_some() || property["type"] == "object"
}

pub fn or_null(schema: Value) -> Value {
    json!({"anyOf": [schema, {"type": "null"}]})
}

fn annotated(mut schema: Value, description: Option<&String>, is_secret: bool) -> Value {
    if let Some(description) = description {
        schema["description"] = json!(description);
    }
    if is_secret {
        schema["x-secret"] = json!(true);
    }
    schema
}

fn required(properties: &[Property]) -> Option<Value> {
    let sent = properties.iter().filter(|property| property.required && !property.read_only);
    let names: Vec<&str> = sent.map(|property| property.name.as_str()).collect();
    (!names.is_empty()).then(|| json!(names))
}

/// `assumed` holds the pairs that are being compared already, so that cycles end.
fn are_alike(left: Object, right: Object, assumed: &mut Vec<(Object, Object)>) -> bool {
    if left == right || assumed.contains(&(left, right)) {
        return true;
    }
    assumed.push((left, right));
    let (ours, theirs) = (left.properties(), right.properties());
    left.name() == right.name()
        && ours.len() == theirs.len()
        && ours.iter().zip(theirs).all(|(one, other)| {
            (&one.name, one.required, one.read_only) == (&other.name, other.required, other.read_only)
                && shapes_are_alike(&one.shape, &other.shape, assumed)
        })
}

fn shapes_are_alike(left: &Shape, right: &Shape, assumed: &mut Vec<(Object, Object)>) -> bool {
    (&left.format, &left.values, &left.rules) == (&right.format, &right.values, &right.rules)
        && match (&left.kind, &right.kind) {
            (ShapeKind::Object(left), ShapeKind::Object(right)) => are_alike(*left, *right, assumed),
            (ShapeKind::List(left), ShapeKind::List(right)) | (ShapeKind::Map(left), ShapeKind::Map(right)) => {
                shapes_are_alike(left, right, assumed)
            }
            (left, right) => std::mem::discriminant(left) == std::mem::discriminant(right),
        }
}
