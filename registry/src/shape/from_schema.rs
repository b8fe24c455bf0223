//! Reads a JSON Schema as a shape. What a shape cannot say, such as a union, becomes "any JSON".

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::Value;

use super::{Object, Property, Shape, ShapeKind, Slot};
use crate::{Lookup, is_secret_name};

const RULES: [&str; 10] = [
    "pattern",
    "minimum",
    "maximum",
    "exclusiveMinimum",
    "exclusiveMaximum",
    "minLength",
    "maxLength",
    "minItems",
    "maxItems",
    "uniqueItems",
];

impl Shape {
    /// Reads a self-contained JSON Schema. Its objects live as long as the program, so call this once a schema.
    pub fn from_schema(root: &Value) -> Self {
        Reader { root, seen: HashMap::new() }.follow("#")
    }
}

struct Reader<'a> {
    root: &'a Value,
    seen: HashMap<&'a str, Shape>,
}

impl<'a> Reader<'a> {
    fn follow(&mut self, reference: &'a str) -> Shape {
        if let Some(shape) = self.seen.get(reference) {
            return shape.clone();
        }
        // Ends a cycle that passes through no object.
        self.seen.insert(reference, Shape::any());
        let Some(target) = self.root.pointer(reference.trim_start_matches('#')) else { return Shape::any() };
        let shape = self.read(target, Some(reference));
        self.seen.insert(reference, shape.clone());
        shape
    }

    fn read(&mut self, schema: &'a Value, reference: Option<&'a str>) -> Shape {
        if let Some(reference) = schema["$ref"].as_str() {
            return self.follow(reference);
        }
        if let Some(choices) = ["allOf", "anyOf", "oneOf"].iter().find_map(|keyword| schema[keyword].as_array()) {
            return self.read_choices(choices);
        }
        let listed = schema["type"].as_array().and_then(|names| names.iter().find(|name| *name != "null"));
        let kind = match listed.unwrap_or(&schema["type"]).as_str() {
            Some("boolean") => ShapeKind::Boolean,
            Some("integer") => ShapeKind::Integer,
            Some("number") => ShapeKind::Number,
            Some("string") => ShapeKind::Text,
            Some("array") => ShapeKind::List(Box::new(self.read(&schema["items"], None))),
            Some("object") if schema["properties"].is_object() => {
                ShapeKind::Object(self.read_object(schema, reference))
            }
            Some("object") => ShapeKind::Map(Box::new(self.read(&schema["additionalProperties"], None))),
            _ => ShapeKind::Any,
        };
        let values = schema["enum"].as_array().into_iter().flatten().chain(schema.get("const"));
        let word = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        Shape {
            kind,
            format: schema["format"].as_str().map(str::to_owned),
            values: values.filter(|value| !value.is_null()).map(word).collect(),
            rules: RULES.into_iter().filter_map(|keyword| Some((keyword, schema.get(keyword)?.clone()))).collect(),
        }
    }

    /// `schemars` writes an `Option` as a choice with null, and a documented enum as a choice of words.
    fn read_choices(&mut self, choices: &'a [Value]) -> Shape {
        let real = choices.iter().filter(|choice| choice["type"] != "null");
        let mut shapes: Vec<Shape> = real.map(|choice| self.read(choice, None)).collect();
        if shapes.len() == 1 {
            return shapes.remove(0);
        }
        if shapes.iter().all(|shape| matches!(shape.kind, ShapeKind::Text) && !shape.values.is_empty()) {
            return Shape {
                values: shapes.into_iter().flat_map(|shape| shape.values).collect(),
                ..ShapeKind::Text.into()
            };
        }
        Shape::any()
    }

    fn read_object(&mut self, schema: &'a Value, reference: Option<&'a str>) -> Object {
        let referred = reference.and_then(|reference| reference.rsplit_once('/')).map(|(_, name)| name);
        let name = referred.or(schema["title"].as_str()).unwrap_or("Object");
        let object = Object {
            slot: Box::leak(Box::new(Slot::new())),
            packed: name.to_owned().leak(),
            types: &[],
            unpack: |_, _| Box::default(),
        };
        if let Some(reference) = reference {
            self.seen.insert(reference, ShapeKind::Object(object).into());
        }
        let required = schema["required"].as_array();
        let properties = schema["properties"].as_object().into_iter().flatten().map(|(name, property)| Property {
            name: name.clone(),
            shape: self.read(property, None),
            description: property["description"].as_str().map(str::to_owned),
            required: required.is_some_and(|names| names.iter().any(|required| required == name)),
            lookup: property.get("x-lookup").and_then(|lookup| Lookup::deserialize(lookup).ok()),
            read_only: property["readOnly"] == true,
            secret: property["x-secret"] == true || (property["type"] != "boolean" && is_secret_name(name)),
        });
        let properties = properties.collect();
        object.slot.get_or_init(|| properties);
        object
    }
}
