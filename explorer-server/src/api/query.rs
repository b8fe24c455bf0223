//! Queries. A key that a route does not know is refused, so that a misspelt `dryRun` never sends a write.

use axum::extract::{FromRequestParts, Request, State};
use axum::http::request::Parts;
use axum::http::{StatusCode, Uri};
use axum::middleware::Next;
use cordboard_executor::Error;
use serde::de::DeserializeOwned;

use crate::respond::{Answer, Failure};

/// The keys that a route takes.
pub type Keys = &'static [&'static str];

pub fn check_keys(uri: &Uri, known: Keys) -> Result<(), Error> {
    let mut seen = Vec::new();
    for (key, _) in form_urlencoded::parse(uri.query().unwrap_or_default().as_bytes()) {
        if !known.contains(&&*key) {
            let taken = if known.is_empty() { "none".into() } else { known.join(", ") };
            return Err(Error::refused(format!(
                "unknown query key `{}`; this route takes {taken}",
                key.escape_debug()
            )));
        }
        if seen.contains(&key) {
            return Err(Error::refused(format!("the query key `{key}` is given twice")));
        }
        seen.push(key);
    }
    Ok(())
}

pub async fn check(State(known): State<Keys>, request: Request, next: Next) -> Answer {
    check_keys(request.uri(), known)?;
    Ok(next.run(request).await)
}

/// Axum's, with a refusal in the API's own form.
pub struct Query<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Query<T> {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Failure> {
        let query = axum::extract::Query::try_from_uri(&parts.uri);
        Ok(Self(query.map_err(|rejection| Failure::refused(StatusCode::BAD_REQUEST, rejection.body_text()))?.0))
    }
}
