//! One generated Rust file: its items, and the imports that they turn out to need.

use std::collections::BTreeSet;

use crate::output::MARK;
use crate::overrides::Overrides;
use cordboard_spec::Schema;

/// A doc comment, if there is anything to say.
pub fn doc_line(schema: &Schema, indent: &str) -> String {
    schema.description.as_deref().and_then(one_line).map(|line| format!("{indent}/// {line}\n")).unwrap_or_default()
}

/// Prose as one line that can only be a comment: never a documentation test, and never text that rustc refuses.
pub fn one_line(prose: &str) -> Option<String> {
    let is_unseen =
        |letter: char| letter.is_control() || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let plain = prose.replace(is_unseen, " ").replace("```", " ").replace("~~~", " ");
    Some(plain.split_whitespace().collect::<Vec<_>>().join(" ")).filter(|line| !line.is_empty())
}

#[derive(Default)]
pub struct Source {
    pub items: String,
    /// The types that the file declares, which would clash with an import of the same name.
    pub declared: BTreeSet<String>,
    from_registry: BTreeSet<&'static str>,
    from_crate: BTreeSet<&'static str>,
}

impl Source {
    /// How this file spells a name from the registry.
    pub fn registry(&mut self, name: &'static str) -> String {
        if self.declared.contains(name) {
            return format!("cordboard_registry::{name}");
        }
        self.from_registry.insert(name);
        name.to_owned()
    }

    /// `Wrapper<inner>`, for a wrapper from the registry.
    pub fn wrap(&mut self, wrapper: &'static str, inner: &str) -> String {
        format!("{}<{inner}>", self.registry(wrapper))
    }

    /// The Rust type of a schema. Words get the enum of this name, or stay a `String` where there is none.
    pub fn rust_type(&mut self, schema: &Schema, words: Option<&str>, overrides: &Overrides) -> String {
        if let Some(model) = schema.model() {
            if let Some(replacement) = overrides.types.get(model) {
                return self.rust_type(replacement, None, overrides);
            }
            self.from_crate.insert("models");
            return format!("models::{model}");
        }
        let any = Schema::default();
        match (schema.kind.as_deref(), &schema.additional_properties, words) {
            (Some("array"), ..) => {
                format!("Vec<{}>", self.rust_type(schema.items.as_deref().unwrap_or(&any), words, overrides))
            }
            (Some("object"), Some(value), _) => {
                let value = self.rust_type(value, words, overrides);
                self.wrap("Map", &value)
            }
            (Some("string"), _, Some(words)) => {
                self.from_crate.insert("enums");
                self.wrap("Open", &format!("enums::{words}"))
            }
            (Some("string"), ..) if schema.format.as_deref() == Some("date-time") => self.registry("Timestamp"),
            (Some("string"), ..) => "String".into(),
            (Some("integer"), ..) => "i64".into(),
            (Some("number"), ..) => self.registry("Decimal"),
            (Some("boolean"), ..) => "bool".into(),
            // The description writes Java's `Object`, which may be any value, as a bare `object`.
            _ => self.registry("Json"),
        }
    }

    /// `root` is the module that holds `models` and `enums`.
    pub fn finish(self, root: &str) -> String {
        let import = |root: &str, names: BTreeSet<&str>| match Vec::from_iter(names) {
            names if names.is_empty() => String::new(),
            names => format!("use {root}::{{{}}};\n\n", names.join(", ")),
        };
        let imports = import("cordboard_registry", self.from_registry) + &import(root, self.from_crate);
        format!("// {MARK}\n\n{imports}{}", self.items)
    }
}
