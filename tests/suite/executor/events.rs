//! Live events over real WebSocket handshakes and frames, in memory and on a paused clock.

use std::time::Duration;

use axum::body::Body;
use cordboard::{Client, Connection, Credentials, Notification, Notifications};
use futures_util::{SinkExt, StreamExt};
use http::{Request, Response};
use hyper_util::rt::TokioIo;
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::time::{Instant, sleep};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::{WebSocketStream, accept_async};

use crate::support::{Answer, Platform, Seen, assert_has};

type Socket = WebSocketStream<tokio::io::DuplexStream>;

struct Rig {
    platform: Platform,
    sockets: UnboundedReceiver<(String, Socket)>,
    heard: Notifications,
}

async fn upgrade(request: Request<cordboard::Body>, sockets: UnboundedSender<(String, Socket)>) -> Response<Body> {
    assert!(!request.headers().contains_key("authorization"));
    let (ours, theirs) = tokio::io::duplex(1 << 16);
    let path = request.uri().path().to_owned();
    tokio::spawn(async move { sockets.send((path, accept_async(theirs).await.unwrap())).ok() });
    let (mut sender, connection) = hyper::client::conn::http1::handshake(TokioIo::new(ours)).await.unwrap();
    tokio::spawn(connection.with_upgrades());
    sender.send_request(request).await.unwrap().map(Body::new)
}

impl Rig {
    /// Each new channel is named after the request that made it.
    fn new(subscribed: impl Fn(&Seen) -> Answer + Send + 'static) -> Self {
        let platform = Platform::new(move |seen| match format!("c{}", seen.index) {
            id if seen.path().ends_with("/channels") => {
                Answer::json(json!({"connectUri": format!("wss://streaming.test/{id}"), "id": id}))
            }
            _ => subscribed(seen),
        });
        let ((opened, sockets), api) = (unbounded_channel(), platform.clone());
        let transport = tower::service_fn(move |request: Request<cordboard::Body>| {
            let (opened, api) = (opened.clone(), api.clone());
            async move {
                if request.uri().host() == Some("api.test") {
                    api.answer(request).await
                } else {
                    Ok(upgrade(request, opened).await)
                }
            }
        });
        let mut context = platform.warnings.context();
        context.mode.read_only = true;
        let builder =
            Client::builder(Connection::at("https://api.test", Credentials::access_token("t"))).with_context(context);
        Self {
            heard: builder.with_transport(transport).build().unwrap().listen(["v2.users.u.presence"]),
            platform,
            sockets,
        }
    }

    fn permitting() -> Self {
        Self::new(|_| Answer::json(json!({"entities": [{"state": "Permitted"}]})))
    }

    async fn socket(&mut self, path: &str) -> Socket {
        let (opened, socket) = self.sockets.recv().await.unwrap();
        assert_eq!(opened, path);
        socket
    }

    /// An event's body, or a gap's reason.
    async fn next(&mut self) -> String {
        match self.heard.try_next().await.unwrap().unwrap() {
            Notification::Event(event) => event.body().unwrap().text().to_owned(),
            Notification::Gap { reason, .. } => format!("gap: {reason}"),
            other => panic!("{other:?}"),
        }
    }
}

async fn send(socket: &mut Socket, topic: &str, body: impl Into<Value>) {
    socket.send(Message::text(json!({"topicName": topic, "eventBody": body.into()}).to_string())).await.unwrap();
}

#[tokio::test(start_paused = true)]
async fn events_pass_and_heartbeats_do_not() {
    let mut rig = Rig::permitting();
    let mut socket = rig.socket("/c0").await;
    send(&mut socket, "channel.metadata", json!({"message": "WebSocket Heartbeat"})).await;
    send(&mut socket, "v2.users.u.presence", 1).await;
    assert_eq!(rig.next().await, "1");
    let subscription = &rig.platform.seen()[1];
    assert_eq!(subscription.line(), "POST /api/v2/notifications/channels/c0/subscriptions");
    assert_eq!(subscription.text(), r#"[{"id":"v2.users.u.presence"}]"#);
}

#[tokio::test(start_paused = true)]
async fn a_broken_socket_is_reopened_resubscribed_and_reported() {
    let mut rig = Rig::permitting();
    drop(rig.socket("/c0").await);
    send(&mut rig.socket("/c0").await, "v2.users.u.presence", 2).await;
    assert_has(rig.next().await, "gap: the socket broke");
    assert_eq!(rig.next().await, "2");
    assert_eq!(rig.platform.seen()[2].line(), rig.platform.seen()[1].line());
}

#[tokio::test(start_paused = true)]
async fn silence_draws_a_ping_and_then_a_new_socket() {
    let mut rig = Rig::permitting();
    let (mut socket, started) = (rig.socket("/c0").await, Instant::now());
    assert_eq!(socket.next().await.unwrap().unwrap(), Message::text(r#"{"message":"ping"}"#));
    assert_eq!(rig.next().await, "gap: the heartbeat stopped");
    assert!((70..75).contains(&started.elapsed().as_secs()));
}

#[tokio::test(start_paused = true)]
async fn the_change_over_loses_no_event_and_reports_no_gap() {
    let mut rig = Rig::permitting();
    let mut old = rig.socket("/c0").await;
    send(&mut old, "v2.system.socket_closing", json!({})).await;
    let mut new = rig.socket("/c0").await;
    send(&mut new, "v2.users.u.presence", 2).await;
    send(&mut old, "v2.users.u.presence", 1).await;
    assert_eq!([rig.next().await, rig.next().await], ["1", "2"]);
    assert_eq!(rig.platform.warnings.text(), "");
}

#[tokio::test(start_paused = true)]
async fn a_channel_that_is_gone_is_replaced() {
    let mut rig = Rig::permitting();
    let mut socket = rig.socket("/c0").await;
    socket.send(Message::text(r#"{"result":"404"}"#)).await.unwrap();
    let _new = rig.socket("/c2").await;
    assert_eq!(rig.next().await, "gap: the channel is gone");

    let mut rig = Rig::new(|seen| if seen.index == 2 { Answer::empty(404) } else { Answer::json(json!({})) });
    drop(rig.socket("/c0").await);
    let _sockets = (rig.socket("/c0").await, rig.socket("/c3").await);
    assert_has(rig.next().await, "gap");
}

#[tokio::test(start_paused = true)]
async fn the_channel_is_renewed_well_within_each_day() {
    let mut rig = Rig::permitting();
    let mut socket = rig.socket("/c0").await;
    for _ in 0..2 * 24 * 120 + 10 {
        sleep(Duration::from_secs(30)).await;
        send(&mut socket, "channel.metadata", json!({})).await;
    }
    send(&mut socket, "v2.users.u.presence", 3).await;
    assert_eq!(rig.next().await, "3");
    let hours: Vec<u64> =
        rig.platform.seen()[1..].windows(2).map(|pair| (pair[1].at - pair[0].at).as_secs() / 3600).collect();
    assert_eq!(hours, [12; 4]);
}

#[tokio::test(start_paused = true)]
async fn a_rejected_topic_ends_the_stream_with_what_it_needs() {
    let rejected = json!({"entities": [{"id": "t", "state": "Rejected", "rejectionReason": "No", "missingPermissions": ["a:b:view"]}]});
    let mut rig = Rig::new(move |_| Answer::json(rejected.clone()));
    assert_has(rig.heard.try_next().await.unwrap_err(), r#"rejected the topic t: No (it needs ["a:b:view"])"#);
    assert_eq!(rig.heard.try_next().await.unwrap(), None);
}

#[tokio::test(start_paused = true)]
async fn a_notification_past_a_limit_is_lost_alone_and_is_reported() {
    let mut rig = Rig::permitting();
    let mut socket = rig.socket("/c0").await;
    let deep = format!(r#"{{"topicName":"t","eventBody":{}{}}}"#, "[".repeat(100_000), "]".repeat(100_000));
    socket.send(Message::text(deep)).await.unwrap();
    send(&mut socket, "v2.users.u.presence", 1).await;
    assert_eq!(rig.next().await, "gap: a notification that nests deeper than the limit of 500 levels was left out");
    assert_eq!(rig.next().await, "1");

    socket.send(Message::text(" ".repeat(5 << 20))).await.unwrap_err();
    send(&mut rig.socket("/c0").await, "v2.users.u.presence", 2).await;
    assert_eq!(rig.next().await, "gap: a notification is larger than the limit of 4 MiB");
    assert_eq!(rig.next().await, "2");
}
