//! Posts a message to an address that is no part of the platform.

use bytes::Bytes;
use cordboard_registry::{Auth, Json};
use http::header::CONTENT_TYPE;
use http::{HeaderValue, Method};
use tower::ServiceExt;

use crate::exchange::{Request, SecretPath, Style};
use crate::{Body, Client, Error, ErrorKind};

impl Client {
    /// Posts JSON with no token, through the client's proxy and certificates. No error quotes the link.
    #[doc(hidden)]
    pub async fn post_to_webhook(&self, link: &str, message: &Json) -> Result<(), Error> {
        let mut request = Request::new(Body::from(Bytes::from(message.to_string())));
        *request.method_mut() = Method::POST;
        *request.uri_mut() = self.shared.hosts.link(link).map_err(|_| Error::refused("its address is not https"))?;
        request.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static("application/json"));
        request.extensions_mut().insert(SecretPath);
        self.context.attach(&mut request, Auth::None, false, Style::Transfer);
        let status = self.shared.http.clone().oneshot(request).await?.status();
        status.is_success().then_some(()).ok_or_else(|| Error::new(ErrorKind::Api, format!("it answered {status}")))
    }
}
