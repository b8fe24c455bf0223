//! Turns checked params into an HTTP request.

use std::borrow::Cow;
use std::fmt::Display;

use http::header::{ACCEPT, CONTENT_TYPE};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::descriptor::{JSON, takes_body};
use crate::route::placeholder;
use crate::{Descriptor, Json, Params, Place, Refusal};

const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');

/// Encodes text so that it stays one path segment, query key or query value.
pub fn percent_encode(text: &str) -> impl Display {
    utf8_percent_encode(text, RESERVED)
}

impl Descriptor {
    /// The request for params that [`Self::check`] passed. Its URI is a path and query, with no host, and it
    /// has no token. Arrays go as repeated keys.
    pub fn bind<'a>(&self, params: &'a Params) -> Result<http::Request<Option<&'a Json>>, Refusal> {
        let no_route = || Refusal::InvalidParams { problem: format!("cannot be bound: {} has no route", self.name) };
        let method = self.method.as_ref().ok_or_else(no_route)?;
        let mut uri = self.bind_path(params)?;
        let mut request = http::Request::builder().method(method).header(ACCEPT, preferred(&self.produces));
        let mut separator = '?';
        let mut body = None;
        for param in &self.params {
            let Some(value) = params.get(&param.key) else { continue };
            match param.place {
                Place::Path | Place::Input => {}
                Place::Query => {
                    for text in texts(value) {
                        uri.push(separator);
                        uri.extend(utf8_percent_encode(&param.key, RESERVED).chain(["="]));
                        uri.extend(utf8_percent_encode(&text, RESERVED));
                        separator = '&';
                    }
                }
                Place::Header => request = request.header(&param.key, texts(value).join(",").into_bytes()),
                Place::Body => body = Some(value),
            }
        }
        if body.is_some() || takes_body(method) {
            request = request.header(CONTENT_TYPE, preferred(&self.consumes));
        }
        request.uri(uri).body(body).map_err(|error| Refusal::InvalidParams {
            problem: format!("cannot be sent ({error}); a path and query may hold 64 kB, so split long lists"),
        })
    }

    fn bind_path(&self, params: &Params) -> Result<String, Refusal> {
        let mut path = String::with_capacity(self.path.len() + 64);
        for segment in self.path.split('/').skip(1) {
            path.push('/');
            let Some(name) = placeholder(segment) else {
                path.push_str(segment);
                continue;
            };
            let missing = || Refusal::MissingParameter { operation: self.name.clone(), name: name.to_owned() };
            for (index, text) in texts(params.get(name).ok_or_else(missing)?).iter().enumerate() {
                path.extend((index > 0).then_some("%2C").into_iter().chain(utf8_percent_encode(text, RESERVED)));
            }
        }
        Ok(path)
    }
}

fn texts(value: &Json) -> Vec<Cow<'_, str>> {
    let items = value.view().items().unwrap_or_else(|| vec![value.view()]);
    items.into_iter().filter_map(|item| item.as_scalar()).collect()
}

/// Plain JSON where it is on offer, as the official SDKs choose.
fn preferred(media_types: &[String]) -> &str {
    media_types.iter().find(|media_type| *media_type == JSON).or(media_types.first()).map_or(JSON, String::as_str)
}
