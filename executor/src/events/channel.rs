//! A notification channel's routes, and its WebSocket.

use std::sync::Arc;

use cordboard_registry::{Auth, Descriptor, Effect, Json, JsonRef, Params};
use http::header::{CONNECTION, SEC_WEBSOCKET_ACCEPT, SEC_WEBSOCKET_KEY, SEC_WEBSOCKET_VERSION, UPGRADE};
use http::{Method, StatusCode};
use hyper::upgrade::Upgraded;
use hyper_util::rt::TokioIo;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::handshake::client::generate_key;
use tokio_tungstenite::tungstenite::handshake::derive_accept_key;
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};
use tower::ServiceExt;

use crate::exchange::{Style, bad_link, successful};
use crate::platform_error::one_line;
use crate::reply_limits::MAX_NOTIFICATION_BYTES;
use crate::{Body, Call, Client, Error, ErrorKind};

pub(super) type Socket = WebSocketStream<TokioIo<Upgraded>>;

pub(super) struct Channel {
    client: Client,
    id: String,
    connect_uri: String,
}

impl Channel {
    pub async fn create(client: &Client) -> Result<Self, Error> {
        let reply = client.execute(read_call("/api/v2/notifications/channels", false, Params::new(), client)).await?;
        let json = reply.json()?;
        let field = |name: &str| {
            json.view()
                .at(name)
                .and_then(JsonRef::as_str)
                .map(String::from)
                .ok_or_else(|| reply.undecodable(format!("has no `{name}`")))
        };
        Ok(Self { client: client.clone(), id: field("id")?, connect_uri: field("connectUri")? })
    }

    /// Adds the topics, which also extends the channel's life. It fails if the platform rejects any of them.
    pub async fn subscribe(&self, topics: &[String]) -> Result<(), Error> {
        let body = Json::array(topics.iter().map(|topic| Json::object([("id", topic.into())])));
        let params = Params::new().with("channelId", &self.id).with("body", body);
        let call = read_call("/api/v2/notifications/channels/{channelId}/subscriptions", true, params, &self.client);
        let reply = self.client.execute(call).await?.json()?;
        let entities = reply.view().at("entities").and_then(JsonRef::items).unwrap_or_default();
        let rejections: Vec<String> = entities.into_iter().filter_map(rejection).collect();
        if rejections.is_empty() {
            return Ok(());
        }
        let mut error = Error::new(ErrorKind::Api, format!("the platform rejected {}", rejections.join("; ")));
        error.0.status = Some(StatusCode::FORBIDDEN);
        Err(error.with_body(reply))
    }

    /// Upgrades through the HTTP stack, so the proxy, the CA and the sandbox all apply. No token is sent.
    pub async fn connect(&self) -> Result<Socket, Error> {
        let link =
            self.connect_uri.strip_prefix("ws").map_or_else(|| self.connect_uri.clone(), |rest| format!("http{rest}"));
        let key = generate_key();
        let request = http::Request::get(self.client.shared.hosts.link(&link)?)
            .header(CONNECTION, "Upgrade")
            .header(UPGRADE, "websocket")
            .header(SEC_WEBSOCKET_VERSION, "13")
            .header(SEC_WEBSOCKET_KEY, &key);
        let mut request = request.body(Body::empty()).map_err(bad_link)?;
        self.client.context.attach(&mut request, Auth::None, true, Style::Upgrade);

        let response = self.client.shared.http.clone().oneshot(request).await?;
        let broken = |problem: String| Error::new(ErrorKind::Network, format!("cannot open the WebSocket: {problem}"));
        if response.status() != StatusCode::SWITCHING_PROTOCOLS {
            let status = successful(response, true, Vec::new)?.status();
            return Err(broken(format!("the host answered {status}")));
        }
        if response
            .headers()
            .get(SEC_WEBSOCKET_ACCEPT)
            .is_none_or(|accept| *accept != derive_accept_key(key.as_bytes()))
        {
            return Err(broken("the host's handshake is wrong".into()));
        }
        let upgraded =
            hyper::upgrade::on(response).await.map_err(|cause| broken(cause.to_string()).with_source(cause))?;
        let limit = Some(MAX_NOTIFICATION_BYTES);
        let config = WebSocketConfig::default().max_message_size(limit).max_frame_size(limit);
        Ok(WebSocketStream::from_raw_socket(TokioIo::new(upgraded), Role::Client, Some(config)).await)
    }
}

/// These POSTs change none of the customer's data, so read-only mode allows them.
fn read_call(route: &str, resend_safe: bool, params: Params, client: &Client) -> Call {
    let linked = client.registry().at_route(&Method::POST, route);
    let mut descriptor = linked.map_or_else(|| Descriptor::for_route(Method::POST, route), Arc::unwrap_or_clone);
    (descriptor.effect, descriptor.resend_safe) = (Effect::Read, resend_safe);
    Call::described(Arc::new(descriptor), params, &client.context)
}

fn rejection(subscription: JsonRef<'_>) -> Option<String> {
    let text = |name: &str| subscription.at(name).and_then(JsonRef::as_str);
    text("state").filter(|state| state == "Rejected")?;
    let needs = subscription.at("missingPermissions").map(|names| format!(" (it needs {})", names.compact()));
    let (topic, reason) = (text("id").unwrap_or_default(), text("rejectionReason").unwrap_or("no reason given".into()));
    Some(one_line(&format!("the topic {topic}: {reason}{}", needs.unwrap_or_default()), 500))
}
