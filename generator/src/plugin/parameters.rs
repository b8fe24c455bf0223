//! An author's parameters, checked against what a declaration can send.

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;

use super::document::{Document, doc, reference_name};
use super::schemas::{Schemas, model_name};
use crate::spec::{Operation, Parameter, Schema};

/// The executor writes these, and would otherwise ask the caller for a token.
const OWN_HEADERS: [&str; 4] = ["accept", "authorization", "content-length", "content-type"];

/// A later parameter replaces an earlier one of the same name and place, as an operation's does its path's.
pub fn read<'a>(
    operation: &Operation,
    listed: impl Iterator<Item = &'a Value>,
    document: &'a Document,
    schemas: &mut Schemas<'a>,
) -> Result<Vec<Parameter>> {
    let mut parameters: Vec<Parameter> = Vec::new();
    for written in listed {
        let hint = model_name(&format!("{}Body", reference_name(written).unwrap_or(&operation.name)));
        let Some(parameter) = one(document.follow(written)?, &hint, schemas)? else { continue };
        match parameters.iter_mut().find(|earlier| earlier.key() == parameter.key()) {
            Some(earlier) if earlier.place == parameter.place => *earlier = parameter,
            Some(earlier) => bail!("{:?} is in both the {} and the {}", earlier.key(), earlier.place, parameter.place),
            None => parameters.push(parameter),
        }
    }

    let placeholders = placeholders(&operation.path)?;
    let is_stray = |parameter: &&Parameter| (parameter.place == "path") != placeholders.contains(&parameter.key());
    if let Some(stray) = parameters.iter().find(is_stray) {
        bail!("the {} parameter {:?} does not match the path's placeholders", stray.place, stray.name);
    }
    for name in placeholders {
        if !parameters.iter().any(|parameter| parameter.name == name) {
            parameters.push(Parameter::new(name, "path", true, text(None)));
        }
    }
    Ok(parameters)
}

fn one<'a>(described: &'a Value, hint: &str, schemas: &mut Schemas<'a>) -> Result<Option<Parameter>> {
    let place = described["in"].as_str().context("a parameter has no `in`")?;
    let name = described["name"].as_str().filter(|name| !name.is_empty());
    let name = if place == "body" { "body" } else { name.context("a parameter has no name")? };
    match place {
        "formData" => bail!("{name:?} is formData, and only a JSON body can be sent"),
        "header" if OWN_HEADERS.contains(&name.to_lowercase().as_str()) => return Ok(None),
        "header" => {
            let is_allowed = |letter: char| letter.is_ascii_alphanumeric() || "-_.".contains(letter);
            ensure!(name.chars().all(is_allowed), "{name:?} is not a header's name");
        }
        "path" | "query" | "body" => {}
        _ => bail!("{name:?} is in {place:?}, and not in the path, query, header or body"),
    }
    let mut schema = schemas.convert(described.get("schema").unwrap_or(described), hint)?;
    schema.doc = doc(&described["description"]).or(schema.doc);
    if place != "body" {
        ensure!(schema.model().is_none() && !schema.is("object"), "{name:?} is an object, which only a body can be");
        // Lists go as repeated keys, which is `multi`. Any other is one text, for the caller to join.
        let format = described["collectionFormat"].as_str();
        if schema.is("array") && (place, format) != ("query", Some("multi")) {
            let separator = match format {
                Some("ssv") => "spaces",
                Some("tsv") => "tabs",
                Some("pipes") => "`|`",
                _ => "commas",
            };
            let advice = format!("{} (Separate the values with {separator}.)", schema.doc.unwrap_or_default());
            schema = text(Some(advice.trim_start().to_owned()));
        } else if schema.is_opaque() {
            schema = text(schema.doc);
        }
    }
    Ok(Some(Parameter::new(name, place, described["required"] == true, schema)))
}

fn text(doc: Option<String>) -> Schema {
    Schema { kind: Some("string".into()), doc, ..Schema::default() }
}

fn placeholders(path: &str) -> Result<Vec<&str>> {
    let is_stray = |letter: char| "?#".contains(letter) || letter.is_whitespace() || letter.is_control();
    ensure!(!path.contains(is_stray), "a path cannot hold `?`, `#` or a space");
    let mut names = Vec::new();
    for segment in path.split('/').filter(|segment| segment.contains(['{', '}'])) {
        let name = segment.strip_prefix('{').and_then(|rest| rest.strip_suffix('}'));
        let name = name.filter(|name| !name.is_empty() && !name.contains(['{', '}']));
        names.push(name.with_context(|| format!("a placeholder must be a whole segment, unlike {segment:?}"))?);
    }
    Ok(names)
}
