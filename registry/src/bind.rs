//! Turns checked params into an HTTP request.

use std::fmt::Write;

use http::header::{ACCEPT, CONTENT_TYPE, COOKIE};

use crate::descriptor::{JSON, takes_body};
use crate::route::pieces;
use crate::style::texts;
use crate::{Descriptor, Json, JsonRef, Params, Place, Refusal, Style, percent_encode};

impl Descriptor {
    /// The request for params that [`Self::check`] passed. Its URI is a path and query, with no host, and it
    /// has no token. Arrays go as repeated keys, unless their parameter has another [`Style`].
    pub fn bind<'a>(&self, params: &'a Params) -> Result<http::Request<Option<&'a Json>>, Refusal> {
        let no_route = || Refusal::InvalidParams { problem: format!("cannot be bound: {} has no route", self.name) };
        let method = self.method.as_ref().ok_or_else(no_route)?;
        let mut uri = self.bind_path(params)?;
        let mut request = http::Request::builder().method(method).header(ACCEPT, preferred(&self.produces));
        let (mut query, mut cookies, mut body) = (Vec::new(), Vec::new(), None);
        for param in &self.params {
            let Some(value) = params.get(&param.key) else { continue };
            match (param.place, param.style) {
                (Place::Path | Place::Input, _) => {}
                (Place::Query, style) => style.add_pairs(&param.name, value.view(), &mut query),
                (Place::Header, Style::Cookie) => Style::Comma.add_pairs(&param.name, value.view(), &mut cookies),
                (Place::Header, Style::Json) => {
                    request = request.header(&param.name, value.view().compact().as_bytes())
                }
                (Place::Header, _) => request = request.header(&param.name, texts(value.view()).join(",").into_bytes()),
                (Place::Body, _) => body = Some(value),
            }
        }
        if !query.is_empty() {
            uri.push(if uri.contains('?') { '&' } else { '?' });
            uri += &query.join("&");
        }
        if !cookies.is_empty() {
            request = request.header(COOKIE, cookies.join("; "));
        }
        // Some services refuse an empty body that is called JSON.
        if body.is_some() || (takes_body(method) && self.service().is_none()) {
            request = request.header(CONTENT_TYPE, preferred(&self.consumes));
        }
        request.uri(uri).body(body).map_err(|error| Refusal::InvalidParams {
            problem: format!("cannot be sent ({error}); a path and query may hold 64 kB, so split long lists"),
        })
    }

    /// A body as `application/x-www-form-urlencoded`. `None` if it is no object.
    pub fn form(&self, body: JsonRef<'_>) -> Option<String> {
        let (styles, mut pairs) = (&self.body()?.field_styles, Vec::new());
        for (key, value) in body.members()? {
            let style = styles.iter().find(|(field, _)| *field == key).map(|(_, style)| *style);
            style.unwrap_or_default().of_member(value).add_pairs(&key, value, &mut pairs);
        }
        Some(pairs.join("&"))
    }

    fn bind_path(&self, params: &Params) -> Result<String, Refusal> {
        let mut path = String::with_capacity(self.path.len() + 64);
        // A description may tell two operations at one path apart by a fragment, which is never sent.
        for (text, name) in pieces(self.wire_path().split('#').next().unwrap_or_default()) {
            path.push_str(text);
            let Some(name) = name else { continue };
            let missing = || Refusal::MissingParameter { operation: self.name.clone(), name: name.to_owned() };
            let comma = if self.service().is_some() { "," } else { "%2C" };
            for (index, text) in texts(params.get(name).ok_or_else(missing)?.view()).iter().enumerate() {
                let _ = write!(path, "{}{}", if index > 0 { comma } else { "" }, percent_encode(text));
            }
        }
        Ok(path)
    }
}

/// Plain JSON where it is on offer, as the official SDKs choose.
fn preferred(media_types: &[String]) -> &str {
    media_types.iter().find(|media_type| *media_type == JSON).or(media_types.first()).map_or(JSON, String::as_str)
}
