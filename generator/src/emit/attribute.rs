//! Writes the arguments of the macros' attributes.

use serde::Serialize;
use serde_json::Value;

use cordboard_spec::Schema;

const WIDTH: usize = 116;

/// Each argument's text, or its key and nested arguments.
#[derive(Default)]
pub struct Arguments(Vec<(String, Option<Arguments>)>);

impl Arguments {
    pub fn flag(&mut self, key: &str, is_set: bool) {
        self.0.extend(is_set.then(|| (key.to_owned(), None)));
    }

    /// `key = value`, where the value is already Rust.
    pub fn bare(&mut self, key: &str, value: impl std::fmt::Display) {
        self.0.push((format!("{key} = {value}"), None));
    }

    pub fn text(&mut self, key: &str, text: &str) {
        self.bare(key, format_args!("{text:?}"));
    }

    pub fn texts(&mut self, key: &str, texts: &[String]) {
        if !texts.is_empty() {
            self.bare(key, format_args!("{texts:?}"));
        }
    }

    /// `key(…)` with each field of `facts` that is set. The fields in `bare` are written without quotes.
    pub fn group(&mut self, key: &str, facts: Option<impl Serialize>, bare: &[&str]) {
        let Ok(Value::Object(fields)) = serde_json::to_value(facts) else { return };
        let mut group = Self::default();
        for (key, value) in &fields {
            match value {
                Value::String(word) if bare.contains(&key.as_str()) => group.bare(key, word),
                Value::String(text) => group.text(key, text),
                Value::Bool(is_set) => group.flag(key, *is_set),
                Value::Object(_) => group.group(key, Some(value), bare),
                Value::Array(texts) => {
                    group.texts(key, &texts.iter().filter_map(Value::as_str).map(str::to_owned).collect::<Vec<_>>());
                }
                _ => {}
            }
        }
        self.0.push((key.to_owned(), Some(group)));
    }

    /// The limits that a schema puts on its value.
    pub fn rules(&mut self, schema: &Schema) {
        let scalar = schema.innermost();
        // The type says these already, and the width of a number is no limit that we keep.
        let says_more =
            |format: &&String| !["date-time", "int32", "int64", "float", "double"].contains(&format.as_str());
        if let Some(format) = scalar.format.as_ref().filter(says_more) {
            self.text("format", format);
        }
        if let Some(pattern) = &scalar.pattern {
            // JavaScript refuses `\_` under the `u` flag, which would silently stop a form.
            self.text("pattern", &pattern.replace("\\_", "_"));
        }
        let bounds = [
            (if scalar.exclusive_minimum { "exclusive_minimum" } else { "minimum" }, scalar.minimum),
            (if scalar.exclusive_maximum { "exclusive_maximum" } else { "maximum" }, scalar.maximum),
            ("min_length", scalar.min_length),
            ("max_length", scalar.max_length),
            ("min_items", schema.min_items),
            ("max_items", schema.max_items),
        ];
        for (key, bound) in bounds {
            bound.into_iter().for_each(|bound| self.bare(key, bound));
        }
        self.flag("unique_items", schema.unique_items);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// `#[name(…)]`. rustfmt leaves such attributes alone, so long ones are broken here.
    pub fn attribute(&self, name: &str, indent: &str) -> String {
        if self.is_empty() {
            format!("{indent}#[{name}]\n")
        } else {
            format!("{indent}#[{}]\n", self.call(name, indent))
        }
    }

    fn call(&self, name: &str, indent: &str) -> String {
        let deeper = format!("{indent}    ");
        let render = |(text, nested): &(String, Option<Self>)| {
            nested.as_ref().map_or_else(|| wrap_list(text, &deeper), |nested| nested.call(text, &deeper))
        };
        let arguments: Vec<String> = self.0.iter().map(render).collect();
        let line = format!("{name}({})", arguments.join(", "));
        if indent.len() + line.len() <= WIDTH {
            return line;
        }
        format!("{name}(\n{deeper}{}\n{indent})", arguments.join(&format!(",\n{deeper}")))
    }
}

/// Breaks a long `key = ["…", "…"]` between its items.
fn wrap_list(text: &str, indent: &str) -> String {
    let mut lines = vec![String::new()];
    for item in text.split_inclusive("\", ") {
        match lines.last_mut() {
            Some(line) if line.is_empty() || indent.len() + 4 + line.len() + item.len() <= WIDTH => line.push_str(item),
            _ => lines.push(item.to_owned()),
        }
    }
    lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join(&format!("\n{indent}    "))
}
