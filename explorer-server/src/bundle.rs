//! The built page, embedded so that installing needs no Node.

use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};

#[derive(rust_embed::Embed)]
#[folder = "bundle"]
struct Bundle;

/// Any path that is not a file is one of the page's own routes.
pub async fn serve(uri: Uri) -> Response {
    let path = uri.path().trim_start_matches('/');
    // An asset's name holds a hash of its content.
    let is_asset = path.starts_with("assets/");
    let Some(file) = Bundle::get(path).or_else(|| Bundle::get("index.html").filter(|_| !is_asset)) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let caching = if is_asset { "max-age=31536000, immutable" } else { "no-cache" };
    ([(CONTENT_TYPE, file.metadata.mimetype()), (CACHE_CONTROL, caching)], file.data.clone()).into_response()
}
