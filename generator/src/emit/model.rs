//! Writes one model, and an enum for each of its fields that lists words.

use std::collections::BTreeSet;

use anyhow::Result;
use heck::ToUpperCamelCase;

use super::attribute::Arguments;
use super::source::{Source, doc_line};
use crate::names;
use crate::overrides::Overrides;
use cordboard_spec::Schema;
use cordboard_spec::names::type_name;

pub struct ModelWriter<'a> {
    pub overrides: &'a Overrides,
    /// The names of the enums written so far, in every crate.
    pub enum_names: &'a mut BTreeSet<String>,
    pub models: &'a mut Source,
    pub enums: &'a mut Source,
}

impl ModelWriter<'_> {
    pub fn write(&mut self, name: &str, model: &Schema) -> Result<()> {
        // The description is sorted by letter, which would bury these in the middle of a form.
        let mut wires: Vec<String> = model.properties.keys().cloned().collect();
        wires.sort_by_key(|wire| ["id", "name"].iter().position(|first| first == wire).unwrap_or(2));
        let fields = names::members(name, &wires, names::field, &self.overrides.renames)?;
        let mut text = format!("{}#[{}]\npub struct {name} {{\n", doc_line(model, ""), self.models.registry("model"));
        for (wire, field) in wires.iter().zip(fields) {
            text += &self.field(name, model, wire, &field)?;
        }
        self.models.items += &(text + "}\n\n");
        Ok(())
    }

    fn field(&mut self, owner: &str, model: &Schema, wire: &str, field: &str) -> Result<String> {
        let place = format!("{owner}.{wire}");
        let described = &model.properties[wire];
        let types = &self.overrides.types;
        let schema = types.get(&place).or_else(|| types.get(described.model()?)).unwrap_or(described);
        let scalar = schema.innermost();

        let mut arguments = Arguments::default();
        if names::assumed_wire(field) != wire || wire.starts_with(char::is_uppercase) {
            arguments.text("name", wire);
        }
        let is_required = model.required.iter().any(|required| required == wire);
        arguments.flag("required", is_required && !self.overrides.optional.contains(&place));
        arguments.flag("read_only", described.read_only);
        arguments.flag("secret", self.overrides.secrets.contains(&place));
        arguments.rules(schema);
        let mut words = None;
        if scalar.is("string") && !scalar.values.is_empty() {
            words = Some(self.write_enum(owner, wire, &scalar.words())?);
        } else {
            arguments.texts("values", &scalar.words());
        }

        let mut ty = self.models.rust_type(schema, words.as_deref(), self.overrides);
        if schema.model().is_some() {
            // Models refer to each other in cycles, and some are large.
            ty = format!("Box<{ty}>");
        }
        let attribute = if arguments.is_empty() { String::new() } else { arguments.attribute("field", "    ") };
        Ok(format!("{}{attribute}    pub {field}: {},\n", doc_line(described, "    "), self.models.wrap("Field", &ty)))
    }

    fn write_enum(&mut self, owner: &str, wire: &str, words: &[String]) -> Result<String> {
        let place = format!("{owner}.{wire}");
        let usual = format!("{owner}{}", type_name(&wire.to_upper_camel_case()));
        let mut choices = [usual.clone()].into_iter().chain((2..).map(|number| format!("{usual}{number}")));
        let name = choices.find(|name| self.enum_names.insert(name.clone())).expect("the numbers never run out");
        let variants = names::members(&place, words, names::variant, &self.overrides.renames)?;
        let lines: String =
            variants.iter().zip(words).map(|(variant, word)| format!("    {variant} = {word:?},\n")).collect();
        let attribute = self.enums.registry("model");
        self.enums.items += &format!("#[{attribute}]\npub enum {name} {{\n{lines}}}\n\n");
        Ok(name)
    }
}
