//! An operation's parameters and its body.

use cordboard_registry::Style;
use http::{HeaderName, HeaderValue};
use serde_json::Value;

use super::json::{entries, items, printable, reference_name};
use super::schemas::Schemas;
use crate::api::{Operation, Parameter, Schema};

/// The executor writes these, so a caller is never asked for them.
const EXECUTOR_HEADERS: [&str; 6] =
    ["accept", "authorization", "content-length", "content-type", "host", "transfer-encoding"];
const JSON: &str = "application/json";
const FORM: &str = "application/x-www-form-urlencoded";
const PARTS: &str = "multipart/form-data";

/// A later parameter replaces an earlier one of the same name and place, as an operation's does its path's.
pub fn add<'a>(schemas: &mut Schemas<'a>, operation: &mut Operation, listed: &'a Value) {
    for written in items(listed) {
        let hint = format!("{}Body", reference_name(written).unwrap_or(&operation.name));
        let described = schemas.references.follow(written);
        // A broken reference is the cause of whatever else is wrong with it.
        let broken = schemas.take_problems();
        match parameter(schemas, described, &hint) {
            _ if !broken.is_empty() => operation.problems.extend(broken),
            Ok(Some(new)) => {
                let is_same = |old: &&mut Parameter| old.place == new.place && old.key() == new.key();
                match operation.parameters.iter_mut().find(is_same) {
                    Some(old) => *old = new,
                    None => operation.parameters.push(new),
                }
            }
            Ok(None) => {}
            Err(problem) => operation.problems.push(problem),
        }
        operation.schema_problems.extend(schemas.take_problems());
    }
}

fn parameter<'a>(schemas: &mut Schemas<'a>, described: &'a Value, hint: &str) -> Result<Option<Parameter>, String> {
    let place = described["in"].as_str().ok_or("a parameter has no `in`")?;
    let name = described["name"].as_str().filter(|name| !name.is_empty() && !name.contains(char::is_control));
    let name = name.or((place == "body").then_some("body")).ok_or("a parameter has no usable name")?;
    let required = described["required"] == true;
    let name = match place {
        "header" => match HeaderName::try_from(name.trim()) {
            Ok(header) if EXECUTOR_HEADERS.contains(&header.as_str()) => return Ok(None),
            Ok(_) => name.trim(),
            Err(_) => return Err(format!("{name:?} is not a header's name")),
        },
        "path" => name.trim_matches(['+', '*']),
        "query" | "body" | "formData" | "cookie" => name,
        _ => return Err(format!("{name:?} is in {place:?}, and not in the path, query, header or body")),
    };
    let content = best_media(&described["content"]);
    let written = content.as_ref().map(|(_, media)| &media["schema"]).or(described.get("schema"));
    let mut schema = schemas.convert(written.unwrap_or(described), hint);
    schema.description = printable(&described["description"]).or(schema.description);
    let is_compound = schema.is("array") || schema.is("object") || schema.model().is_some();
    let style = match (place, described["style"].as_str()) {
        ("cookie", _) => Style::Cookie,
        ("path", Some(style @ ("matrix" | "label"))) => return Err(format!("{name:?} has the style {style}")),
        ("body", _) => Style::Repeated,
        _ if content.is_some_and(|(media_type, _)| media_type.contains("json")) => Style::Json,
        _ if written.is_none() && schema.is("array") => of_collection_format(described, place),
        ("query", _) if is_compound || schema.is_opaque() => of_style(described),
        _ if schema.is("array") => Style::Comma,
        _ => Style::Repeated,
    };
    let place = if place == "cookie" { "header" } else { place };
    Ok(Some(Parameter { name: name.into(), place: place.into(), required, schema, style, ..Parameter::default() }))
}

/// Swagger 2's word for it.
fn of_collection_format(described: &Value, place: &str) -> Style {
    match described["collectionFormat"].as_str() {
        Some("multi") if matches!(place, "query" | "formData") => Style::Repeated,
        Some("ssv") => Style::Space,
        Some("tsv") => Style::Tab,
        Some("pipes") => Style::Pipe,
        _ => Style::Comma,
    }
}

/// OpenAPI 3's words for it, on a query parameter or a form's field.
fn of_style(described: &Value) -> Style {
    let style = described["style"].as_str().unwrap_or("form");
    match (style, described["explode"].as_bool().unwrap_or(style == "form")) {
        ("deepObject", _) => Style::Deep,
        (_, true) => Style::Repeated,
        ("spaceDelimited", _) => Style::Space,
        ("pipeDelimited", _) => Style::Pipe,
        _ => Style::Comma,
    }
}

/// Of the media types in a `content`, the one that is easiest to give, without its parameters.
pub fn best_media(content: &Value) -> Option<(String, &Value)> {
    let rank = |media_type: &str| {
        let is_so = [
            media_type == JSON,
            media_type.contains("json") && !media_type.contains('*') && !media_type.contains("patch"),
            media_type.contains("merge-patch"),
            media_type.contains("json") || media_type.contains("*/*"),
            media_type == FORM,
            media_type == PARTS,
        ];
        is_so.iter().position(|is_so| *is_so).unwrap_or(is_so.len())
    };
    let usable = entries(content).filter(|(key, _)| HeaderValue::try_from(*key).is_ok());
    let plain = usable.map(|(key, media)| {
        // The parameters of a type of JSON may choose the API's version.
        let has_version = key.contains("json") && key.contains("version");
        (if has_version { key } else { key.split(';').next().unwrap_or_default() }.trim().to_owned(), media)
    });
    let (media_type, media) = plain.min_by_key(|(media_type, _)| rank(media_type))?;
    let is_any_json = media_type == "*/*" || (media_type.contains('*') && media_type.contains("json"));
    Some((if is_any_json { JSON.to_owned() } else { media_type }, media))
}

/// OpenAPI 3's `requestBody`.
pub fn add_body<'a>(schemas: &mut Schemas<'a>, operation: &mut Operation, written: &'a Value) {
    let described = schemas.references.follow(written);
    operation.problems.extend(schemas.take_problems());
    let Some((mut media_type, media)) = best_media(&described["content"]) else { return };
    let hint = format!("{}Body", reference_name(written).unwrap_or(&operation.name));
    let mut schema = match media_type.contains("json") || [FORM, PARTS].contains(&&*media_type) {
        true => schemas.convert(&media["schema"], &hint),
        // Whatever it describes, such a body is given as text.
        false => Schema { kind: Some("string".into()), ..Schema::default() },
    };
    if media_type.contains('*') {
        media_type = "application/octet-stream".into();
    }
    schema.description = printable(&described["description"]).or(schema.description);
    let styles = entries(&media["encoding"]).map(|(field, encoding)| (field.clone(), of_style(encoding)));
    operation.parameters.retain(|parameter| parameter.place != "body");
    operation.parameters.push(Parameter {
        name: "body".into(),
        place: "body".into(),
        required: described["required"] == true,
        schema,
        field_styles: styles.filter(|(_, style)| *style != Style::Repeated).collect(),
        ..Parameter::default()
    });
    operation.consumes = vec![media_type];
    operation.schema_problems.extend(schemas.take_problems());
}

/// Makes one body of Swagger 2's `formData` parameters.
pub fn gather_form(schemas: &mut Schemas<'_>, operation: &mut Operation) {
    let fields = Vec::from_iter(operation.parameters.extract_if(.., |parameter| parameter.place == "formData"));
    if fields.is_empty() {
        return;
    }
    if operation.body().is_some() {
        return operation.problems.push("it has both a body and formData".into());
    }
    let has_file = fields.iter().any(|field| field.schema.format.as_deref() == Some("binary"));
    let lists = |media_type: &str| operation.consumes.iter().any(|listed| listed.starts_with(media_type));
    operation.consumes = vec![if has_file || (lists(PARTS) && !lists(FORM)) { PARTS } else { FORM }.into()];
    let styles = fields.iter().filter(|field| field.style != Style::Repeated);
    let field_styles = styles.map(|field| (field.name.clone(), field.style)).collect();
    let required = Vec::from_iter(fields.iter().filter(|field| field.required).map(|field| field.name.clone()));
    let is_required = !required.is_empty();
    let properties = fields.into_iter().map(|field| (field.name, field.schema)).collect();
    let model = Schema { kind: Some("object".into()), properties, required, ..Schema::default() };
    operation.parameters.push(Parameter {
        name: "body".into(),
        place: "body".into(),
        required: is_required,
        schema: schemas.add_made_model(&format!("{}Body", operation.name), model),
        field_styles,
        ..Parameter::default()
    });
}

/// Some paths spell out their query, as in `/search?q={q}&kind=all`. Its fixed pairs stay, and the rest become
/// parameters.
pub fn move_out_of_query_template(operation: &mut Operation) {
    let written = operation.path.clone();
    let Some((path, query)) = written.split_once('?').filter(|(_, query)| query.contains('{')) else { return };
    let mut fixed = Vec::new();
    for pair in query.split('&') {
        let filled = pair.split_once("={").and_then(|(key, rest)| Some((key, rest.strip_suffix('}')?)));
        let Some((key, name)) = filled.filter(|(_, name)| !name.contains('{')) else {
            fixed.push(pair);
            continue;
        };
        if operation.has_query(key) {
            continue;
        }
        let is_it =
            |own: &&mut Parameter| own.place == "path" && own.name == name && !path.contains(&format!("{{{name}}}"));
        let described = operation.parameters.iter_mut().find(is_it);
        let (name, place) = (key.to_owned(), "query".to_owned());
        match described {
            Some(own) => (own.name, own.place) = (name, place),
            None => operation.parameters.push(Parameter { name, place, required: true, ..Parameter::default() }),
        }
    }
    operation.path = if fixed.is_empty() { path.to_owned() } else { format!("{path}?{}", fixed.join("&")) };
}
