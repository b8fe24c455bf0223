//! Brings JSON Schemas to one form: every object with properties is a named, flat model.

use std::collections::{BTreeMap, HashMap};
use std::ptr;

use serde_json::Value;

use super::json::{References, entries, items, printable, reference_name, texts};
use crate::api::Schema;
use crate::names;

const MAX_DEPTH: usize = 100;

pub struct Schemas<'a> {
    pub references: References<'a>,
    /// Models' names, by where they are in the document.
    names: HashMap<*const Value, String>,
    /// Where each model is. Its fields are converted last, so that cycles need no care.
    models: BTreeMap<String, &'a Value>,
}

/// An object with its `allOf` merged in.
#[derive(Default)]
struct Flat<'a> {
    /// Each with the model that it is inherited from, if any.
    properties: BTreeMap<&'a str, (&'a Value, Option<String>)>,
    required: Vec<String>,
    seen: Vec<*const Value>,
}

impl<'a> Schemas<'a> {
    pub fn new(references: References<'a>) -> Self {
        let mut definitions: Vec<_> =
            entries(references.definitions).filter(|(_, definition)| definition["$ref"].is_null()).collect();
        // In a clash, a key that is a model's name already keeps it.
        definitions.sort_by_cached_key(|(key, _)| names::model(key) != **key);
        let mut schemas = Self { references, names: HashMap::new(), models: BTreeMap::new() };
        for (key, definition) in definitions {
            let is_object = definition["properties"].is_object() || is_free_form(definition);
            if (is_object && definition["additionalProperties"].is_null()) || schemas.has_properties(definition) {
                schemas.add_model(definition, &names::model(key));
            }
        }
        // Each is met again where its definition is converted.
        schemas.references.problems.clear();
        schemas
    }

    /// `hint` names the model that an object written in place becomes.
    pub fn convert(&mut self, schema: &'a Value, hint: &str) -> Schema {
        self.convert_within(schema, &names::model(hint), &mut Vec::new())
    }

    fn convert_within(&mut self, written: &'a Value, hint: &str, outer: &mut Vec<*const Value>) -> Schema {
        let schema = self.references.follow(written);
        // A list of itself has no type but JSON.
        if outer.contains(&ptr::from_ref(schema)) || outer.len() > MAX_DEPTH {
            return Schema::default();
        }
        outer.push(schema);
        let hint = reference_name(written).map_or_else(|| hint.to_owned(), names::model);
        let says_something =
            |part: &&Value| ["$ref", "allOf", "properties", "type"].iter().any(|key| part.get(key).is_some());
        let parts: Vec<&Value> = items(&schema["allOf"]).filter(says_something).collect();
        let mut converted = match (self.names.get(&ptr::from_ref(schema)).cloned(), parts.as_slice()) {
            (Some(name), _) => reference_to(name),
            (None, [only]) if schema["properties"].is_null() => self.convert_within(only, &hint, outer),
            _ if self.has_properties(schema) => reference_to(self.add_model(schema, &hint)),
            (None, [first, ..]) => self.convert_within(first, &hint, outer),
            (None, []) => {
                let mut plain = scalar(schema);
                if plain.is("array") {
                    plain.items = Some(self.convert_within(&schema["items"], &format!("{hint}Item"), outer).into());
                } else if plain.is("object") && schema["additionalProperties"].is_object() {
                    let value = self.convert_within(&schema["additionalProperties"], &format!("{hint}Value"), outer);
                    plain.additional_properties = Some(value.into());
                }
                plain
            }
        };
        converted.description = printable(&written["description"]).or(converted.description);
        converted.read_only |= written["readOnly"] == true;
        converted
    }

    /// Gives the model's name, which is numbered if `wanted` is taken.
    fn add_model(&mut self, schema: &'a Value, wanted: &str) -> String {
        let mut choices = [wanted.to_owned()].into_iter().chain((2..).map(|number| format!("{wanted}{number}")));
        let name = choices.find(|name| !self.models.contains_key(name)).expect("the numbers never run out");
        self.names.insert(schema, name.clone());
        self.models.insert(name.clone(), schema);
        name
    }

    fn has_properties(&mut self, schema: &'a Value) -> bool {
        !self.flatten(schema).properties.is_empty()
    }

    fn flatten(&mut self, schema: &'a Value) -> Flat<'a> {
        let mut flat = Flat::default();
        self.add_part(schema, None, &mut flat);
        flat
    }

    fn add_part(&mut self, written: &'a Value, owner: Option<String>, flat: &mut Flat<'a>) {
        let part = self.references.follow(written);
        if flat.seen.contains(&ptr::from_ref(part)) {
            return;
        }
        if flat.seen.len() > MAX_DEPTH {
            return self.references.problems.push(format!("an `allOf` has more than {MAX_DEPTH} parts in all"));
        }
        flat.seen.push(part);
        let owner = reference_name(written).map(names::model).or(owner);
        items(&part["allOf"]).for_each(|inner| self.add_part(inner, owner.clone(), flat));
        flat.required.extend(texts(&part["required"]).map(str::to_owned));
        for (key, property) in entries(&part["properties"]) {
            flat.required.extend((property["required"] == true).then(|| key.clone()));
            flat.properties.insert(key, (property, owner.clone()));
        }
    }

    /// The distinct problems since the last call.
    pub fn take_problems(&mut self) -> Vec<String> {
        let mut problems = std::mem::take(&mut self.references.problems);
        problems.dedup();
        problems
    }

    /// Every model, with what is wrong in them added to `problems`. Converting one's fields may bring more.
    pub fn finish(mut self, problems: &mut Vec<String>) -> BTreeMap<String, Schema> {
        let mut done = BTreeMap::new();
        while done.len() < self.models.len() {
            let mut waiting = self.models.clone();
            waiting.retain(|name, _| !done.contains_key(name));
            for (name, schema) in waiting {
                let Flat { properties, required, .. } = self.flatten(schema);
                problems.extend(self.take_problems().iter().map(|problem| format!("in {name}: {problem}")));
                let mut model = Schema {
                    kind: Some("object".into()),
                    is_free_form: is_free_form(schema),
                    required,
                    description: printable(&schema["description"]),
                    ..Schema::default()
                };
                for (key, (property, owner)) in properties {
                    let field = self.convert(property, &format!("{} {key}", owner.as_ref().unwrap_or(&name)));
                    model.properties.insert(key.to_owned(), field);
                    problems.extend(self.take_problems().iter().map(|problem| format!("in {name}.{key}: {problem}")));
                }
                done.insert(name, model);
            }
        }
        done
    }
}

fn is_free_form(schema: &Value) -> bool {
    schema["type"] == "object" && schema["properties"].is_null() && schema["allOf"].is_null()
}

fn reference_to(model: String) -> Schema {
    Schema { reference: Some(model), ..Schema::default() }
}

/// What a schema says of its own value. A keyword of the wrong type says nothing.
fn scalar(schema: &Value) -> Schema {
    let is_word = |value: &&Value| value.is_number() || value.as_str().is_some_and(|word| !word.contains('\n'));
    let values: Vec<Value> = items(&schema["enum"]).filter(is_word).cloned().collect();
    let implied = [
        ("array", !schema["items"].is_null()),
        ("object", !schema["additionalProperties"].is_null()),
        ("string", values.first().is_some_and(Value::is_string)),
    ];
    let mut kinds: Vec<String> = texts(&schema["type"]).map(str::to_lowercase).collect();
    kinds.retain(|kind| kind != "null");
    kinds.extend(implied.iter().find(|(_, holds)| *holds && kinds.is_empty()).map(|(kind, _)| (*kind).to_owned()));
    let text = |key: &str| schema[key].as_str().map(str::to_owned);
    let number =
        |key: &str| schema[key].as_f64().or_else(|| text(key)?.parse().ok()).filter(|number| number.is_finite());
    let count = |key: &str| number(key).filter(|number| *number >= 0.0 && number.fract() == 0.0);
    Schema {
        kind: kinds.pop().filter(|_| kinds.is_empty()),
        format: text("format"),
        pattern: text("pattern"),
        values,
        default: schema.get("default").cloned(),
        read_only: schema["readOnly"] == true,
        minimum: number("minimum"),
        maximum: number("maximum"),
        exclusive_minimum: schema["exclusiveMinimum"] == true,
        exclusive_maximum: schema["exclusiveMaximum"] == true,
        min_length: count("minLength"),
        max_length: count("maxLength"),
        min_items: count("minItems"),
        max_items: count("maxItems"),
        unique_items: schema["uniqueItems"] == true,
        description: printable(&schema["description"]),
        ..Schema::default()
    }
}
