//! Brings an author's schemas to the form of the platform's: every object is a named, flat model, and nothing else is.

use std::collections::{BTreeMap, HashMap};
use std::ptr;

use anyhow::{Context, Result, bail};
use serde_json::Value;

use super::document::{Document, doc, entries, items, reference_name, texts};
use crate::names;
use crate::spec::Schema;

const DEEPEST: usize = 100;
/// The types that a file of models names without a path.
const IN_USE: [&str; 4] = ["Box", "Self", "String", "Vec"];

pub struct Schemas<'a> {
    document: &'a Document,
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
    pub fn new(document: &'a Document) -> Result<Self> {
        let mut schemas = Self { document, names: HashMap::new(), models: BTreeMap::new() };
        let mut given = BTreeMap::new();
        for (key, definition) in entries(&document.top["definitions"]).filter(|(_, value)| value["$ref"].is_null()) {
            let flat = schemas.flatten(definition).with_context(|| format!("in the definition {key:?}"))?;
            let is_emptied = definition["properties"].is_object() && definition["additionalProperties"].is_null();
            if !flat.properties.is_empty() || is_emptied {
                let name = model_name(key);
                if let Some(first) = given.insert(name.clone(), key) {
                    bail!("the definitions {first:?} and {key:?} would both be the type {name}; rename one");
                }
                schemas.name(definition, name);
            }
        }
        Ok(schemas)
    }

    /// `hint` names the model that an object written in place becomes.
    pub fn convert(&mut self, schema: &'a Value, hint: &str) -> Result<Schema> {
        self.convert_within(schema, hint, &mut Vec::new())
    }

    fn convert_within(&mut self, written: &'a Value, hint: &str, outer: &mut Vec<*const Value>) -> Result<Schema> {
        let schema = self.document.follow(written)?;
        // A list of itself has no type but JSON.
        if outer.contains(&ptr::from_ref(schema)) || outer.len() > DEEPEST {
            return Ok(Schema::default());
        }
        outer.push(schema);
        let hint = reference_name(written).map_or_else(|| hint.to_owned(), model_name);
        let says_something =
            |part: &&Value| ["$ref", "allOf", "properties", "type"].iter().any(|key| part.get(key).is_some());
        let parts: Vec<&Value> = items(&schema["allOf"]).filter(says_something).collect();
        let mut converted = match (self.names.get(&ptr::from_ref(schema)), parts.as_slice()) {
            (Some(name), _) => reference_to(name),
            (None, [only]) if schema["properties"].is_null() => self.convert_within(only, &hint, outer)?,
            _ if !self.flatten(schema)?.properties.is_empty() => {
                let mut numbered = [hint.clone()].into_iter().chain((2..).map(|number| format!("{hint}{number}")));
                let name = numbered.find(|name| !self.models.contains_key(name)).expect("the numbers never run out");
                self.name(schema, name.clone());
                reference_to(&name)
            }
            (None, [first, ..]) => self.convert_within(first, &hint, outer)?,
            (None, []) => {
                let mut plain = scalar(schema);
                if plain.is("array") {
                    plain.items = Some(self.convert_within(&schema["items"], &format!("{hint}Item"), outer)?.into());
                } else if plain.is("object") && schema["additionalProperties"].is_object() {
                    let value = self.convert_within(&schema["additionalProperties"], &format!("{hint}Value"), outer)?;
                    plain.additional_properties = Some(value.into());
                }
                plain
            }
        };
        converted.doc = doc(&written["description"]).or(converted.doc);
        converted.read_only |= written["readOnly"] == true;
        Ok(converted)
    }

    fn name(&mut self, schema: &'a Value, name: String) {
        self.names.insert(schema, name.clone());
        self.models.insert(name, schema);
    }

    fn flatten(&self, schema: &'a Value) -> Result<Flat<'a>> {
        let mut flat = Flat::default();
        self.add_part(schema, None, &mut flat)?;
        Ok(flat)
    }

    fn add_part(&self, written: &'a Value, owner: Option<String>, flat: &mut Flat<'a>) -> Result<()> {
        let part = self.document.follow(written)?;
        if flat.seen.contains(&ptr::from_ref(part)) {
            return Ok(());
        }
        if flat.seen.len() > DEEPEST {
            bail!("an `allOf` has more than {DEEPEST} parts in all");
        }
        flat.seen.push(part);
        let owner = reference_name(written).map(model_name).or(owner);
        items(&part["allOf"]).try_for_each(|inner| self.add_part(inner, owner.clone(), flat))?;
        flat.required.extend(texts(&part["required"]));
        for (key, property) in entries(&part["properties"]) {
            flat.required.extend((property["required"] == true).then(|| key.clone()));
            flat.properties.insert(key, (property, owner.clone()));
        }
        Ok(())
    }

    /// Every model. Converting one's fields may bring more.
    pub fn finish(mut self) -> Result<BTreeMap<String, Schema>> {
        let mut done = BTreeMap::new();
        while done.len() < self.models.len() {
            let mut waiting = self.models.clone();
            waiting.retain(|name, _| !done.contains_key(name));
            for (name, schema) in waiting {
                let Flat { properties, required, .. } = self.flatten(schema)?;
                let mut model = Schema { required, doc: doc(&schema["description"]), ..Schema::default() };
                for (key, (property, owner)) in properties {
                    let hint = model_name(&format!("{} {key}", owner.as_ref().unwrap_or(&name)));
                    let field = self.convert(property, &hint).with_context(|| format!("in {name}.{key}"))?;
                    model.properties.insert(key.to_owned(), field);
                }
                done.insert(name, model);
            }
        }
        Ok(done)
    }
}

pub fn model_name(text: &str) -> String {
    match names::type_name(text) {
        name if IN_USE.contains(&name.as_str()) => format!("{name}Model"),
        name if !name.starts_with(|first: char| first.is_ascii_alphabetic()) => format!("Model{name}"),
        name => name,
    }
}

fn reference_to(model: &str) -> Schema {
    Schema { reference: Some(model.to_owned()), ..Schema::default() }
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
    let mut kinds: Vec<String> = texts(&schema["type"]).iter().map(|kind| kind.to_lowercase()).collect();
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
        doc: doc(&schema["description"]),
        ..Schema::default()
    }
}
