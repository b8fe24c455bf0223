//! A body in the media type that its operation takes: JSON, a form, parts, or for another service anything as it is.

use std::path::Path;

use cordboard_registry::{Descriptor, Json, JsonRef, Shape};
use http::header::CONTENT_TYPE;
use http::{HeaderMap, HeaderValue};

use crate::multipart::Multipart;
use crate::{Body, Error};

const FORM: &str = "application/x-www-form-urlencoded";
const PARTS: &str = "multipart/form-data";

/// The media type of a body that is not JSON. The platform takes nothing else.
fn other_media_type(descriptor: &Descriptor) -> Option<&str> {
    let takes_json = descriptor.consumes.iter().any(|media_type| media_type.contains("json") || media_type == "*/*");
    descriptor.consumes.first().map(String::as_str).filter(|_| !takes_json && descriptor.body().is_some())
}

fn is_file(shape: &Shape) -> bool {
    shape.item().format.as_deref() == Some("binary")
}

/// Whether a call's file goes in the operation's own request: as its body, or as its first part that is a file.
pub fn carries_file(descriptor: &Descriptor) -> bool {
    match other_media_type(descriptor) {
        Some(PARTS) => file_part(descriptor).is_some(),
        other => other.is_some_and(|media_type| media_type != FORM),
    }
}

fn file_part(descriptor: &Descriptor) -> Option<&'static str> {
    descriptor.body()?.shape.properties().iter().find(|field| is_file(&field.shape)).map(|field| field.name.as_str())
}

pub(super) fn body(
    descriptor: &Descriptor,
    json: Option<&Json>,
    file: Option<&Path>,
    headers: &mut HeaderMap,
) -> Result<Body, Error> {
    let file = file.filter(|_| carries_file(descriptor));
    let Some(media_type) = other_media_type(descriptor).filter(|_| json.is_some() || file.is_some()) else {
        return Ok(json.map_or_else(Body::empty, |json| json.text().to_owned().into()));
    };
    let wrong =
        |what: &str| Error::refused(format!("{} takes {media_type}, so its body must be {what}", descriptor.name));
    let json = json.map(Json::view);
    let (media_type, body) = match (media_type, json, file) {
        (FORM, Some(json), _) => (FORM.into(), descriptor.form(json).ok_or_else(|| wrong("an object"))?.into()),
        (PARTS, ..) => {
            let fields = json.map_or(Some(Vec::new()), JsonRef::members).ok_or_else(|| wrong("an object"))?;
            let mut parts = Multipart::new();
            fields.iter().for_each(|(name, value)| add_field(&mut parts, descriptor, name, *value));
            parts.finish(file_part(descriptor).zip(file))?
        }
        (_, Some(_), Some(_)) => return Err(wrong("a file or text, and not both")),
        (_, _, Some(file)) => (media_type.to_owned(), Body::file(file)?),
        _ => (media_type.to_owned(), json.and_then(JsonRef::as_str).ok_or_else(|| wrong("text"))?.into_owned().into()),
    };
    headers.insert(CONTENT_TYPE, HeaderValue::try_from(&media_type).map_err(|_| wrong("of a valid media type"))?);
    Ok(body)
}

fn add_field(parts: &mut Multipart, descriptor: &Descriptor, name: &str, value: JsonRef<'_>) {
    let is_file = descriptor.body().and_then(|body| body.shape.member(name)).is_some_and(is_file);
    let plain_items = value.items().filter(|items| items.iter().all(|item| item.as_scalar().is_some()));
    for item in plain_items.unwrap_or_else(|| vec![value]).into_iter().filter(|item| !item.is_null()) {
        match item.as_scalar() {
            Some(text) if is_file => parts.text_as_file(name, &text),
            Some(text) => parts.text(name, &text),
            None => parts.json(name, &item.compact()),
        }
    }
}
