//! The two pages of signing in, which come before the explorer's own.

use axum::http::StatusCode;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::{Html, IntoResponse, Response};

use super::paths::SIGN_IN;
use super::tenant::Tenant;

const STYLE: &str = ":root{color-scheme:light dark}body{font:16px/1.5 system-ui;max-width:30rem;margin:15vh auto;\
    padding:0 1rem}h1{font-size:1.4rem}li{margin:.5rem 0}";

pub async fn style() -> Response {
    ([(CONTENT_TYPE, "text/css")], STYLE).into_response()
}

pub fn chooser(tenants: &[Tenant], back: &str) -> Response {
    let item = |tenant: &Tenant| {
        let query = form_urlencoded::Serializer::new(String::new())
            .extend_pairs([("org", &*tenant.id), ("back", back)])
            .finish();
        format!("<li><a href=\"{SIGN_IN}?{}\">{}</a></li>", escaped(&query), escaped(&tenant.name))
    };
    page(StatusCode::OK, "Choose an organisation", &format!("<ul>{}</ul>", String::from_iter(tenants.iter().map(item))))
}

pub fn failure(status: StatusCode, reason: &str) -> Response {
    let content = format!(
        "<p role=alert>Signing in failed: {}.</p><p><a href=\"{SIGN_IN}\">Sign in</a></p>",
        escaped(reason.trim_end_matches('.'))
    );
    page(status, "You are not signed in", &content)
}

fn page(status: StatusCode, title: &str, content: &str) -> Response {
    let html = format!(
        "<!doctype html><html lang=en><meta name=viewport content=\"width=device-width\"><title>{title} · Cordboard</title>\
         <link rel=icon href=/icon.svg><link rel=stylesheet href=/auth/style.css><main><h1>{title}</h1>{content}</main></html>"
    );
    (status, [(CACHE_CONTROL, "no-store")], Html(html)).into_response()
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
