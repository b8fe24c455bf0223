//! An author's parameters, checked against what a declaration can send.

use anyhow::{Result, ensure};
use cordboard_registry::Style;
use cordboard_spec::{Operation, Parameter, Schema};

pub fn adapt(operation: &mut Operation, is_service: bool) -> Result<()> {
    ensure!(!operation.path.contains(['?', '#']), "a path cannot hold `?` or `#`");
    ensure!(!operation.path.starts_with("/@"), "a path cannot start with `@`");
    operation.parameters.iter_mut().try_for_each(|parameter| adapt_one(parameter, is_service))
}

fn adapt_one(parameter: &mut Parameter, is_service: bool) -> Result<()> {
    let Parameter { name, place, schema, style, own_key, field_styles, .. } = parameter;
    if place == "body" {
        ensure!(field_styles.iter().all(|(_, style)| *style == Style::Deep), "its form joins the items of a list");
        "body".clone_into(name);
        return Ok(());
    }
    ensure!(own_key.is_none(), "two parameters are called {name:?}");
    let is_allowed = |letter: char| letter.is_ascii_alphanumeric() || "-_.".contains(letter);
    ensure!(place != "header" || name.chars().all(is_allowed), "{name:?} is not a header's name");
    let is_object = schema.model().is_some() || schema.is("object");
    ensure!(!is_object || (is_service && place != "path"), "{name:?} is an object, which only a body can be");
    let separator = match style {
        _ if is_service || !schema.is("array") => None,
        Style::Comma => Some("commas"),
        Style::Space => Some("spaces"),
        Style::Tab => Some("tabs"),
        Style::Pipe => Some("`|`"),
        _ => None,
    };
    // On the platform's host lists go as repeated keys. Any other is one text, for the caller to join.
    if let Some(separator) = separator {
        let help = schema.description.take().unwrap_or_default();
        (*schema, *style) = (text(Some(format!("{help} (Separate the values with {separator}.)"))), Style::Repeated);
    } else if schema.is_opaque() && !matches!(style, Style::Deep | Style::Json) {
        *schema = text(schema.description.take());
    }
    Ok(())
}

fn text(description: Option<String>) -> Schema {
    Schema { kind: Some("string".into()), description, ..Schema::default() }
}
