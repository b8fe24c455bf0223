//! Turns generated items back into operations and models.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use syn::{Field, Item, ItemEnum, ItemStruct};

use super::attribute::{self, Arguments};
use super::{Memory, types};
use crate::names;
use crate::output::Files;
use crate::spec::{Kept, Operation, Parameter, Permissions, Response, Schema};

/// Variants and their words, by enum.
type Enums = BTreeMap<String, Vec<(String, String)>>;

impl Memory {
    pub fn of(files: &Files) -> Result<Self> {
        let mut memory = Self::default();
        let (mut enums, mut titles) = (Enums::new(), BTreeMap::new());
        for (path, text) in files.iter().filter(|(path, _)| path.extension().is_some_and(|ending| ending == "rs")) {
            let damaged = || format!("cannot read back {}; restore it, or delete it to start afresh", path.display());
            for item in syn::parse_file(text).with_context(damaged)?.items {
                match item {
                    Item::Struct(item) => match Arguments::find(&item.attrs, &["operation"]) {
                        Some((_, arguments)) => memory.add_operation(&item, &arguments),
                        None => memory.add_model(&item),
                    },
                    Item::Enum(item) => drop(enums.insert(item.ident.to_string(), words(&item))),
                    Item::Macro(area) => {
                        if let Ok([name, title]) = <[String; 2]>::try_from(attribute::texts(area.mac.tokens)) {
                            titles.insert(name, title);
                        }
                    }
                    _ => {}
                }
            }
        }
        memory.add_words(&enums);
        for tag in memory.spec.operations.iter_mut().flat_map(|operation| &mut operation.tags) {
            *tag = titles.get(tag).unwrap_or(tag).clone();
        }
        Ok(memory)
    }

    fn add_operation(&mut self, item: &ItemStruct, arguments: &Arguments) {
        let name = names::camel([item.ident.to_string().as_str()].into_iter());
        let output = arguments.text("output").map(|ty| ty.replace("cordboard_registry::", ""));
        let status = arguments.get::<u16>("status").unwrap_or(200).to_string();
        let mut responses = BTreeMap::from([(status, Response { schema: output.as_deref().map(types::schema) })]);
        if output.as_deref().is_some_and(|ty| types::inside(ty, "Option").is_some()) {
            responses.insert("2XX".into(), Response { schema: None });
        }
        self.types.insert(format!("the reply of {name}"), output.unwrap_or_else(|| "()".into()));
        let security = match arguments.text("auth").as_deref() {
            Some("none") => None,
            Some(_) => Some(("JWT".to_owned(), Vec::new())),
            None => Some(("OAuth".to_owned(), arguments.texts("scopes"))),
        };
        let (mode, key) =
            if arguments.has("all_permissions") { ("ALL", "all_permissions") } else { ("ANY", "any_permission") };
        let operation = Operation {
            aliases: arguments.texts("aliases"),
            method: arguments.text("method").unwrap_or_default(),
            path: arguments.text("path").unwrap_or_default(),
            tags: arguments.texts("areas"),
            parameters: item.fields.iter().filter_map(|field| self.parameter(&name, field)).collect(),
            responses,
            consumes: arguments.texts("consumes"),
            produces: arguments.texts("produces"),
            lifecycle: arguments.text("lifecycle"),
            security: vec![security.into_iter().collect()],
            permissions: Permissions { mode: mode.into(), names: arguments.texts(key) },
            doc: attribute::doc(&item.attrs).map(|doc| doc.strip_suffix('.').unwrap_or(&doc).to_owned()),
            kept: Kept { paging: arguments.get("paging"), job: arguments.get("job"), upload: arguments.get("upload") },
            name,
            ..Operation::default()
        };
        self.spec.operations.push(operation);
    }

    fn parameter(&mut self, operation: &str, field: &Field) -> Option<Parameter> {
        let (place, arguments) = Arguments::find(&field.attrs, &["path", "query", "header", "body"])?;
        let (rust_name, ty) = (field.ident.as_ref()?.to_string(), types::spelling(&field.ty));
        let wire = arguments.text("name").unwrap_or_else(|| names::assumed_wire(&rust_name));
        let is_required = arguments.has("required") || !(ty.starts_with("Option<") || arguments.has("optional"));
        let schema = types::member(&ty, &arguments, attribute::doc(&field.attrs));
        let mut parameter = Parameter::new(&wire, place, is_required, schema);
        parameter.former_names = arguments.texts("aliases");
        self.add_member(format!("{operation}.{}", parameter.key()), rust_name, ty);
        Some(parameter)
    }

    fn add_model(&mut self, item: &ItemStruct) {
        let name = item.ident.to_string();
        let mut model = Schema { kind: Some("object".into()), doc: attribute::doc(&item.attrs), ..Schema::default() };
        for field in &item.fields {
            let (_, arguments) = Arguments::find(&field.attrs, &["field"]).unwrap_or_default();
            let rust_name = field.ident.iter().map(ToString::to_string).collect::<String>();
            let wire = arguments.text("name").unwrap_or_else(|| names::assumed_wire(&rust_name));
            let ty = types::spelling(&field.ty);
            model.required.extend(arguments.has("required").then(|| wire.clone()));
            model.properties.insert(wire.clone(), types::member(&ty, &arguments, attribute::doc(&field.attrs)));
            self.add_member(format!("{name}.{wire}"), rust_name, ty);
        }
        self.spec.models.insert(name, model);
    }

    fn add_member(&mut self, place: String, rust_name: String, ty: String) {
        self.names.insert(place.clone(), rust_name);
        self.types.insert(place, ty);
    }

    fn add_words(&mut self, enums: &Enums) {
        for (name, model) in &mut self.spec.models {
            for (wire, field) in &mut model.properties {
                let place = format!("{name}.{wire}");
                let words = types::enum_of(&self.types[&place]).and_then(|name| enums.get(name));
                for (variant, word) in words.into_iter().flatten() {
                    field.innermost_mut().values.push(word.as_str().into());
                    self.names.insert(format!("{place}.{word}"), variant.clone());
                }
            }
        }
    }
}

fn words(item: &ItemEnum) -> Vec<(String, String)> {
    let word = |variant: &syn::Variant| attribute::text_of(&variant.discriminant.as_ref()?.1);
    item.variants.iter().filter_map(|variant| Some((variant.ident.to_string(), word(variant)?))).collect()
}
