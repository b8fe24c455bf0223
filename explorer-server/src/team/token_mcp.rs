//! `/mcp` for a service token: the same tools as one person's explorer has, over that token's supervised client.

use axum::Router;
use axum::extract::Request;
use axum::http::HeaderValue;
use axum::http::header::{AUTHORIZATION, HOST, ORIGIN};
use axum::middleware::map_request;

use super::member::Member;
use crate::{Settings, mcp};

pub fn routes(member: &Member, settings: &Settings) -> Router {
    let (shutdown, stop) = (&member.common.shutdown, member.ended.child_token());
    let server = mcp::server(settings, stop.clone());
    let (begun, finishing) = (shutdown.begun.clone(), server.clone());
    // Its runs outlive their requests, and a stop must wait for the writes that have left.
    shutdown.requests.spawn(async move {
        stop.run_until_cancelled(begun.cancelled()).await;
        stop.cancel();
        finishing.finish().await;
    });
    mcp::routes(server).layer(map_request(as_local))
}

/// The gate has checked all three, and the library would refuse any host but loopback.
async fn as_local(mut request: Request) -> Request {
    request.headers_mut().insert(HOST, HeaderValue::from_static("localhost"));
    request.headers_mut().remove(ORIGIN);
    request.headers_mut().remove(AUTHORIZATION);
    request
}
