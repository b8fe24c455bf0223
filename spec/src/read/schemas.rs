//! Brings JSON Schemas to one form: every object with properties is a named, flat model.

use std::collections::{BTreeMap, HashMap};
use std::ptr;

use serde_json::Value;

use super::json::{References, entries, items, printable, reference_name, texts};
use crate::api::Schema;
use crate::names;

const MAX_DEPTH: usize = 100;
/// The parts of one object, with those of all its choices.
const MAX_PARTS: usize = 2000;

pub struct Schemas<'a> {
    pub references: References<'a>,
    /// Models' names, by where they are in the document.
    names: HashMap<*const Value, String>,
    /// Where each model is. Its fields are converted last, so that cycles need no care.
    models: BTreeMap<String, &'a Value>,
    /// The models that are nowhere in the document.
    made: BTreeMap<String, Schema>,
}

/// An object with its `allOf` merged in, and the fields of its `oneOf` and `anyOf` as optional ones.
#[derive(Default)]
struct Flat<'a> {
    /// Each with the model that it is inherited from, if any.
    properties: BTreeMap<&'a str, (&'a Value, Option<String>)>,
    /// The further schemas that the choices give a field.
    others: BTreeMap<&'a str, Vec<&'a Value>>,
    required: Vec<String>,
    seen: Vec<*const Value>,
}

/// Where in an object a part is.
#[derive(Clone, Copy, Default)]
struct Within {
    depth: usize,
    is_choice: bool,
}

const TYPE_KEYWORDS: [&str; 9] = ["$ref", "type", "properties", "items", "enum", "const", "allOf", "oneOf", "anyOf"];

impl<'a> Schemas<'a> {
    pub fn new(references: References<'a>) -> Self {
        let mut definitions: Vec<_> =
            entries(references.definitions).filter(|(_, definition)| definition["$ref"].is_null()).collect();
        // In a clash, a key that is a model's name already keeps it.
        definitions.sort_by_cached_key(|(key, _)| names::model(key) != **key);
        let mut schemas = Self { references, names: HashMap::new(), models: BTreeMap::new(), made: BTreeMap::new() };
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
        let says_something = |part: &&Value| {
            ["$ref", "allOf", "oneOf", "anyOf", "properties", "type"].iter().any(|key| part.get(key).is_some())
        };
        let parts: Vec<&Value> = items(&schema["allOf"]).filter(says_something).collect();
        let choices = self.choices(schema);
        let mut converted = match (self.names.get(&ptr::from_ref(schema)).cloned(), parts.as_slice()) {
            (Some(name), _) => reference_to(name),
            (None, [only]) if schema["properties"].is_null() => self.convert_within(only, &hint, outer),
            (None, [])
                if schema["properties"].is_null()
                    && let [only] = choices.as_slice() =>
            {
                self.convert_within(only, &hint, outer)
            }
            _ if self.has_properties(schema) => reference_to(self.add_model(schema, &hint)),
            (None, [first, ..]) => self.convert_within(first, &hint, outer),
            (None, []) if !choices.is_empty() && schema["type"].is_null() => {
                self.convert_choices(&choices, &hint, outer)
            }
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

    /// The choices of a `oneOf` or an `anyOf`, but for null, which any value may be.
    fn choices(&mut self, schema: &'a Value) -> Vec<&'a Value> {
        let is_null = |choice: &Value| {
            choice["type"] == "null"
                || items(&choice["enum"]).eq([&Value::Null])
                || choice.get("const") == Some(&Value::Null)
        };
        let all = items(&schema["oneOf"]).chain(items(&schema["anyOf"]));
        all.filter(|choice| !is_null(self.references.follow(choice))).collect()
    }

    /// What all the choices have in common, which may be no more than that they are JSON.
    fn convert_choices(&mut self, choices: &[&'a Value], hint: &str, outer: &mut Vec<*const Value>) -> Schema {
        let (depth, mut common): (_, Option<Schema>) = (outer.len(), None);
        for (index, choice) in choices.iter().enumerate() {
            if choices[..index].contains(choice) {
                continue;
            }
            // Choices within choices multiply, so a list's items are looked into only near the top.
            let one = if depth > 4 { Schema::default() } else { self.convert_within(choice, hint, outer) };
            outer.truncate(depth);
            common = Some(match common {
                Some(common) => in_common(common, one),
                None => one,
            });
            if common.as_ref().is_some_and(Schema::is_opaque) {
                break;
            }
        }
        common.unwrap_or_default()
    }

    /// A reference to a model that the reader has put together.
    pub fn add_made_model(&mut self, wanted: &str, model: Schema) -> Schema {
        let name = self.free_name(&names::model(wanted));
        self.models.insert(name.clone(), &Value::Null);
        self.made.insert(name.clone(), model);
        reference_to(name)
    }

    fn free_name(&self, wanted: &str) -> String {
        let mut choices = [wanted.to_owned()].into_iter().chain((2..).map(|number| format!("{wanted}{number}")));
        choices.find(|name| !self.models.contains_key(name)).expect("the numbers never run out")
    }

    /// Gives the model's name, which is numbered if `wanted` is taken.
    fn add_model(&mut self, schema: &'a Value, wanted: &str) -> String {
        let name = self.free_name(wanted);
        self.names.insert(schema, name.clone());
        self.models.insert(name.clone(), schema);
        name
    }

    fn has_properties(&mut self, schema: &'a Value) -> bool {
        !self.flatten(schema).properties.is_empty()
    }

    fn flatten(&mut self, schema: &'a Value) -> Flat<'a> {
        let mut flat = Flat::default();
        self.add_part(schema, None, Within::default(), &mut flat);
        flat
    }

    fn add_part(&mut self, written: &'a Value, owner: Option<String>, within: Within, flat: &mut Flat<'a>) {
        let part = self.references.follow(written);
        if flat.seen.contains(&ptr::from_ref(part)) {
            return;
        }
        if within.depth > MAX_DEPTH || flat.seen.len() > MAX_PARTS {
            return self
                .references
                .problems
                .push(format!("a schema has more than {MAX_PARTS} parts, or more than {MAX_DEPTH} levels of them"));
        }
        flat.seen.push(part);
        let owner = reference_name(written).map(names::model).or(owner);
        let within = Within { depth: within.depth + 1, ..within };
        items(&part["allOf"]).for_each(|inner| self.add_part(inner, owner.clone(), within, flat));
        flat.required.extend(texts(&part["required"]).filter(|_| !within.is_choice).map(str::to_owned));
        for (key, property) in entries(&part["properties"]) {
            flat.required.extend((property["required"] == true && !within.is_choice).then(|| key.clone()));
            let is_known = flat.properties.contains_key(key.as_str());
            // One that only adds words or limits leaves the type as it was.
            let has_type = TYPE_KEYWORDS.iter().any(|keyword| property.get(keyword).is_some());
            match (is_known, within.is_choice) {
                (true, _) if !has_type => {}
                (true, true) => flat.others.entry(key).or_default().push(property),
                _ => drop(flat.properties.insert(key, (property, owner.clone()))),
            }
        }
        let choices = self.choices(part);
        if !flat.properties.is_empty() || choices.iter().all(|choice| self.may_be_only_an_object(choice, 0)) {
            let within = Within { is_choice: within.is_choice || choices.len() > 1, ..within };
            choices.into_iter().for_each(|choice| self.add_part(choice, owner.clone(), within, flat));
        }
    }

    fn may_be_only_an_object(&mut self, written: &'a Value, depth: usize) -> bool {
        let schema = self.references.follow(written);
        let parts = self.choices(schema).into_iter().chain(items(&schema["allOf"]));
        texts(&schema["type"]).all(|kind| matches!(kind, "object" | "null"))
            && ["items", "enum", "const"].iter().all(|keyword| schema.get(keyword).is_none())
            && (depth == 3 || Vec::from_iter(parts).into_iter().all(|part| self.may_be_only_an_object(part, depth + 1)))
    }

    /// The distinct problems since the last call.
    pub fn take_problems(&mut self) -> Vec<String> {
        let mut problems = std::mem::take(&mut self.references.problems);
        problems.dedup();
        problems
    }

    /// Every model, with what is wrong in them added to `problems`. Converting one's fields may bring more.
    pub fn finish(mut self, problems: &mut Vec<String>) -> BTreeMap<String, Schema> {
        let mut done = std::mem::take(&mut self.made);
        while done.len() < self.models.len() {
            let mut waiting = self.models.clone();
            waiting.retain(|name, _| !done.contains_key(name));
            for (name, schema) in waiting {
                let Flat { properties, mut others, required, .. } = self.flatten(schema);
                problems.extend(self.take_problems().iter().map(|problem| format!("in {name}: {problem}")));
                let mut model = Schema {
                    kind: Some("object".into()),
                    is_free_form: is_free_form(schema),
                    required,
                    description: printable(&schema["description"]),
                    ..Schema::default()
                };
                for (key, (property, owner)) in properties {
                    let hint = format!("{} {key}", owner.as_ref().unwrap_or(&name));
                    let field = match others.remove(key) {
                        Some(others) => self.convert_choices(
                            &[vec![property], others].concat(),
                            &names::model(&hint),
                            &mut Vec::new(),
                        ),
                        None => self.convert(property, &hint),
                    };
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
    schema["type"] == "object" && ["properties", "allOf", "oneOf", "anyOf"].iter().all(|key| schema[key].is_null())
}

fn in_common(one: Schema, other: Schema) -> Schema {
    let is_number = |schema: &Schema| schema.is("integer") || schema.is("number");
    let kind =
        if one.kind == other.kind { one.kind } else { (is_number(&one) && is_number(&other)).then(|| "number".into()) };
    let has_words = kind.is_some() && !one.values.is_empty() && !other.values.is_empty();
    Schema {
        reference: one.reference.filter(|own| other.reference.as_ref() == Some(own)),
        format: one.format.filter(|own| kind.is_some() && other.format.as_ref() == Some(own)),
        values: if has_words { [one.values, other.values].concat() } else { Vec::new() },
        items: one.items.zip(other.items).map(|(one, other)| in_common(*one, *other).into()),
        description: one.description.or(other.description),
        kind,
        ..Schema::default()
    }
}

fn reference_to(model: String) -> Schema {
    Schema { reference: Some(model), ..Schema::default() }
}

/// What a schema says of its own value. A keyword of the wrong type says nothing.
fn scalar(schema: &Value) -> Schema {
    let is_word = |value: &&Value| value.is_number() || value.as_str().is_some_and(|word| !word.contains('\n'));
    let values: Vec<Value> = items(&schema["enum"]).chain(schema.get("const")).filter(is_word).cloned().collect();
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
    let is_file = kinds == ["file"] || (text("contentMediaType").is_some() && text("contentEncoding").is_none());
    Schema {
        kind: if is_file { Some("string".into()) } else { kinds.pop().filter(|_| kinds.is_empty()) },
        format: if is_file { Some("binary".into()) } else { text("format") },
        pattern: text("pattern"),
        values,
        default: schema.get("default").cloned(),
        read_only: schema["readOnly"] == true,
        // From OpenAPI 3.1 on, an exclusive bound is the number itself.
        minimum: number("minimum").or(number("exclusiveMinimum")),
        maximum: number("maximum").or(number("exclusiveMaximum")),
        exclusive_minimum: schema["exclusiveMinimum"] == true
            || (schema["exclusiveMinimum"].is_number() && schema["minimum"].is_null()),
        exclusive_maximum: schema["exclusiveMaximum"] == true
            || (schema["exclusiveMaximum"].is_number() && schema["maximum"].is_null()),
        min_length: count("minLength"),
        max_length: count("maxLength"),
        min_items: count("minItems"),
        max_items: count("maxItems"),
        unique_items: schema["uniqueItems"] == true,
        description: printable(&schema["description"]),
        ..Schema::default()
    }
}
