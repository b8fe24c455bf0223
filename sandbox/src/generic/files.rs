//! Stands in for the platform's file storage: presigned and multipart uploads, and signed downloads.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use cordboard_registry::ShapeKind;
use futures_util::FutureExt;
use http::StatusCode;
use http::header::LOCATION;
use serde_json::{Value, json};

use super::page;
use crate::call::Call;
use crate::error::{Answer, ApiError};
use crate::store::{Address, Org};
use crate::value::ValueExt;

/// Both the collection and the route. An id cannot be guessed, and stands in for a signature.
pub const FILES: &str = "/sandbox/files";
/// The header that a presigned link is signed with, so that a client which drops the headers fails here too.
const SIGNED_HEADER: &str = "x-sandbox-signature";
/// On an object that takes a multipart upload: the file's id.
const UPLOAD: &str = "sandbox:upload";

/// Returns the file's id.
pub fn keep(org: &mut Org, media_type: &str, content: &[u8]) -> String {
    let id = org.new_id();
    org.put(FILES, &id, &json!({ "mediaType": media_type, "content": BASE64_STANDARD.encode(content) }));
    id
}

/// The media type and content.
pub fn fetch(org: &Org, id: &str) -> Answer<(String, Vec<u8>)> {
    let file = org.require(FILES, id)?;
    let content = file["content"].as_str().and_then(|content| BASE64_STANDARD.decode(content).ok());
    Ok((file["mediaType"].plain(), content.ok_or_else(|| ApiError::not_found(&format!("{FILES}/{id}")))?))
}

/// A link to storage, or to the API's route that redirects there.
pub fn download_link(call: &Call<'_>, id: &str, is_redirected: bool) -> String {
    let redirect = "/api/v2/downloads";
    let is_redirected = is_redirected && call.routes.item_reader(redirect).is_some();
    format!("{}{}/{id}", call.request.origin, if is_redirected { redirect } else { FILES })
}

/// If the operation asks for a file, says in the reply where to send it. Returns the file's id.
pub fn offer_upload(call: &mut Call<'_>, reply: &mut Value) -> Option<String> {
    let upload = call.operation.upload.clone()?;
    let id = call.state.org.new_id();
    let mut file = json!({ "part": upload.part, "isSigned": upload.headers.is_some() });
    reply.set(&upload.url, download_link(call, &id, false));
    if let Some(path) = &upload.headers {
        let shape = call.operation.output.as_ref().and_then(|shape| page::shape_at(shape, path));
        let is_list = shape.is_some_and(|shape| matches!(shape.kind, ShapeKind::List(_)));
        reply.set(
            path,
            if is_list { json!([{ "name": SIGNED_HEADER, "value": id }]) } else { json!({ SIGNED_HEADER: id }) },
        );
    }
    if call.operation.output.as_ref().is_some_and(|shape| shape.property("uploadKey").is_some()) {
        reply.set("uploadKey", id.as_str());
    }
    let owner = call.reply_headers.contains_key(LOCATION).then(|| Address::new(&call.path(), reply["id"].text()));
    let owner = owner.unwrap_or_else(|| call.address());
    if let Some(mut object) = call.org().get(&owner.collection, &owner.id).filter(|_| upload.part.is_some()) {
        object.set(UPLOAD, id.as_str());
        call.state.org.put(&owner.collection, &owner.id, &object);
    }
    file.set("operation", call.operation.name.as_str());
    call.state.org.put(FILES, &id, &file);
    Some(id)
}

pub fn notify_on_upload(call: &mut Call<'_>, id: &str, job: &Address) {
    let mut file = call.org().get(FILES, id).unwrap_or_default();
    file.set("job", json!({ "collection": job.collection, "id": job.id }));
    call.state.org.put(FILES, id, &file);
}

/// Shows on a prompt's resource whether its audio has come.
pub fn show_upload(call: &Call<'_>, object: &mut Value) {
    let Some(id) = object.remove(UPLOAD) else { return };
    match fetch(call.org(), id.text()) {
        Ok(_) => {
            object.merge(json!({ "uploadStatus": "transcoded", "mediaUri": download_link(call, id.text(), false) }))
        }
        Err(_) => object.set("uploadStatus", "created"),
    }
}

/// Keeps and returns the file that an earlier reply asked for.
pub fn receive(call: &mut Call<'_>, id: &str, mut file: Value) -> Answer<bytes::Bytes> {
    let request = call.request;
    let media_type = request.header("content-type").unwrap_or("application/octet-stream");
    let (media_type, content) = match file["part"].as_str() {
        Some(part) => multipart(media_type, request.body.clone(), part)?,
        None if request.header("authorization").is_some() => {
            return Err(ApiError::bad_request("A presigned link takes no Authorization header."));
        }
        None if file["isSigned"] == true && request.header(SIGNED_HEADER) != Some(id) => {
            let message = "Send the headers that came with the presigned link.";
            return Err(ApiError::new(StatusCode::FORBIDDEN, "signature.mismatch", message));
        }
        None => (media_type.to_owned(), request.body.clone()),
    };
    file.merge(json!({ "mediaType": media_type, "content": BASE64_STANDARD.encode(&content) }));
    call.state.org.put(FILES, id, &file);
    Ok(content)
}

/// The media type and content of one part of a form.
pub fn multipart(media_type: &str, body: bytes::Bytes, part: &str) -> Answer<(String, bytes::Bytes)> {
    let find = async {
        let whole = futures_util::stream::iter([Ok::<_, std::convert::Infallible>(body)]);
        let mut parts = multer::Multipart::new(whole, multer::parse_boundary(media_type).ok()?);
        loop {
            let field = parts.next_field().await.ok()??;
            if field.name() == Some(part) {
                let media_type = field.content_type().map_or("application/octet-stream".into(), ToString::to_string);
                return Some((media_type, field.bytes().await.ok()?));
            }
        }
    };
    // The whole body is at hand, so the parser never waits.
    let found = find.now_or_never().flatten();
    found.ok_or_else(|| ApiError::bad_request(format!("Send multipart/form-data with a part named {part}.")))
}
