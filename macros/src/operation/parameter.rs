//! One tagged field of an operation.

use proc_macro2::Ident;
use syn::{LitStr, Type};

use super::tables;
use crate::errors::Errors;
use crate::facts::Facts;
use crate::keys::{Arguments, RULES};
use crate::types::{TypeTable, doc_lines, is_wrapped_in, wire_name};

const PLACES: [&str; 5] = ["path", "query", "header", "body", "input"];

pub struct Parameter {
    pub ident: Ident,
    pub ty: Type,
    pub place: &'static str,
    /// Its key in a call's params.
    pub key: String,
    /// Whether `new` takes it. An `Option` starts as `None` instead.
    pub in_constructor: bool,
    pub facts: Facts,
}

impl Parameter {
    /// Reads the field's tag and removes it, since the compiler does not know it.
    pub fn take_from(
        field: &mut syn::Field,
        has_logic: bool,
        types: &mut TypeTable,
        errors: &mut Errors,
    ) -> Option<Self> {
        let mut tags = Vec::new();
        field.attrs.retain(|attribute| {
            let place = PLACES.into_iter().find(|place| attribute.path().is_ident(place));
            tags.extend(place.map(|place| (place, attribute.clone())));
            place.is_none()
        });
        let Some(ident) = field.ident.clone() else {
            errors.at(&field.ty, "an operation's fields need names");
            return None;
        };
        if has_logic && tags.is_empty() {
            tags.push(("input", syn::parse_quote!(#[input])));
        }
        let Some((place, tag)) = tags.first() else {
            errors.at(&ident, format!("say where `{ident}` travels: `#[path]`, `#[query]`, `#[header]` or `#[body]`"));
            return None;
        };
        if has_logic != (*place == "input") {
            let message = if has_logic {
                "an operation with a handler has no route: use `#[input]`"
            } else {
                "`#[input]` is for an operation with a `handler`"
            };
            errors.at(tag, message);
        }
        for (_, extra) in &tags[1..] {
            errors.at(extra, format!("`{ident}` already travels in the {place}"));
        }

        let mut arguments = Arguments::of_attribute(tag, &[tables::PARAMETER, RULES], errors);
        let in_constructor = !is_wrapped_in(&field.ty, "Option");
        let optional = arguments.take("optional").is_some();
        let required = arguments.get("required").is_some() || (in_constructor && !optional);
        if *place == "path" && !required {
            errors.at(&field.ty, "a path parameter cannot be optional");
        }
        let name = match arguments.text("name") {
            None if *place == "body" => "body".to_owned(),
            stated => stated.map_or_else(|| wire_name(&ident), LitStr::value),
        };
        let is_header_letter = |letter: char| letter.is_ascii_alphanumeric() || "-_.".contains(letter);
        if *place == "header" && (name.is_empty() || !name.chars().all(is_header_letter)) {
            errors.at(tag, format!("`{name}` is not a valid header name"));
        }

        let mut facts = arguments.to_facts();
        facts.set_text("name", &name);
        facts.set_text("in", place);
        facts.set_text("type", &types.code(&field.ty));
        if required {
            facts.set("required", "true");
        }
        let doc = doc_lines(&field.attrs);
        if !doc.is_empty() {
            facts.set_text("description", &doc.join(" "));
        }
        let key = if *place == "body" { "body".to_owned() } else { name };
        Some(Self { ident, ty: field.ty.clone(), place, key, in_constructor, facts })
    }
}
