//! Lenient access to a description's JSON: a value of the wrong type counts as absent.

use percent_encoding::percent_decode_str;
use serde_json::Value;

const MAX_HOPS: usize = 32;

/// Follows the `$ref`s of one document, and collects what goes wrong in reading it.
pub struct References<'a> {
    document: &'a Value,
    /// The document's named schemas.
    pub definitions: &'a Value,
    pub problems: Vec<String>,
}

impl<'a> References<'a> {
    pub fn new(document: &'a Value, definitions: &'a Value) -> Self {
        Self { document, definitions, problems: Vec::new() }
    }

    /// What a `$ref` leads to in the end, or the value itself. A broken one is a problem, and leads to null.
    pub fn follow(&mut self, value: &'a Value) -> &'a Value {
        self.target(value).unwrap_or_else(|problem| {
            self.problems.push(problem);
            &Value::Null
        })
    }

    fn target(&self, mut value: &'a Value) -> Result<&'a Value, String> {
        for _ in 0..MAX_HOPS {
            let Some(reference) = value["$ref"].as_str() else { return Ok(value) };
            let (target, problem) = match percent_decode_str(reference).decode_utf8_lossy().strip_prefix('#') {
                Some(pointer) => (self.document.pointer(pointer), "leads nowhere"),
                // Older tools write a definition's bare name.
                None => (self.definitions.get(reference), "is in another file; bundle the description into one"),
            };
            value = target.ok_or_else(|| format!("{reference:?} {problem}"))?;
        }
        Err(format!("{} leads round in a circle", value["$ref"]))
    }
}

/// The last part of a value's `$ref`.
pub fn reference_name(value: &Value) -> Option<&str> {
    value["$ref"].as_str()?.rsplit('/').next()
}

pub fn items(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

pub fn entries(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
    value.as_object().into_iter().flatten()
}

/// The texts of a list, or one text that stands for a list.
pub fn texts(value: &Value) -> impl Iterator<Item = &str> {
    items(value).chain([value]).filter_map(Value::as_str)
}

/// Text that is safe to print on a terminal, unless it is blank.
pub fn printable(value: &Value) -> Option<String> {
    let text = value.as_str()?.replace("\r\n", "\n").replace(|letter: char| letter.is_control() && letter != '\n', " ");
    Some(text.trim().to_owned()).filter(|text| !text.is_empty())
}

pub fn printable_list(value: &Value) -> Vec<String> {
    items(value).chain([value]).filter_map(printable).collect()
}
