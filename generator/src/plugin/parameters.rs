//! An author's parameters, checked against what a declaration can send.

use anyhow::{Context, Result, bail, ensure};
use cordboard_spec::{Operation, Parameter, Schema};

pub fn adapt(operation: &mut Operation) -> Result<()> {
    let parameters = &mut operation.parameters;
    parameters.iter_mut().try_for_each(adapt_one)?;

    let placeholders = placeholders(&operation.path)?;
    let is_misplaced = |parameter: &&Parameter| (parameter.place == "path") != placeholders.contains(&parameter.key());
    if let Some(misplaced) = parameters.iter().find(is_misplaced) {
        bail!("the {} parameter {:?} does not match the path's placeholders", misplaced.place, misplaced.name);
    }
    for name in placeholders {
        if !parameters.iter().any(|parameter| parameter.name == name) {
            let (name, place) = (name.to_owned(), "path".to_owned());
            parameters.push(Parameter { name, place, required: true, schema: text(None), ..Parameter::default() });
        }
    }
    Ok(())
}

fn adapt_one(parameter: &mut Parameter) -> Result<()> {
    let Parameter { name, place, schema, separator, .. } = parameter;
    if place == "body" {
        "body".clone_into(name);
        return Ok(());
    }
    let is_allowed = |letter: char| letter.is_ascii_alphanumeric() || "-_.".contains(letter);
    ensure!(place != "header" || name.chars().all(is_allowed), "{name:?} is not a header's name");
    ensure!(schema.model().is_none() && !schema.is("object"), "{name:?} is an object, which only a body can be");
    // Lists go as repeated keys. Any other is one text, for the caller to join.
    if let Some(separator) = separator.take() {
        let separator = match separator {
            ' ' => "spaces",
            '\t' => "tabs",
            '|' => "`|`",
            _ => "commas",
        };
        let help = schema.description.take().unwrap_or_default();
        *schema = text(Some(format!("{help} (Separate the values with {separator}.)")));
    } else if schema.is_opaque() {
        *schema = text(schema.description.take());
    }
    Ok(())
}

fn text(description: Option<String>) -> Schema {
    Schema { kind: Some("string".into()), description, ..Schema::default() }
}

fn placeholders(path: &str) -> Result<Vec<&str>> {
    let is_forbidden = |letter: char| "?#".contains(letter) || letter.is_whitespace() || letter.is_control();
    ensure!(!path.contains(is_forbidden), "a path cannot hold `?`, `#` or a space");
    let mut names = Vec::new();
    for segment in path.split('/').filter(|segment| segment.contains(['{', '}'])) {
        let name = segment.strip_prefix('{').and_then(|rest| rest.strip_suffix('}'));
        let name = name.filter(|name| !name.is_empty() && !name.contains(['{', '}']));
        names.push(name.with_context(|| format!("a placeholder must be a whole segment, unlike {segment:?}"))?);
    }
    Ok(names)
}
