//! Holds each request to the API until its identity's pacer admits it.

use std::pin::pin;
use std::sync::Arc;

use tower::ServiceExt;

use crate::connection::Hosts;
use crate::exchange::{Exchange, Request, Response};
use crate::layer::{Inner, layer};
use crate::pacing::Feedback;
use crate::services::Link;
use crate::{Error, Identity};

layer!(PaceLayer(Arc<Hosts>) makes Pace: Request => Response);

async fn run(hosts: Arc<Hosts>, inner: impl Inner<Request, Response>, request: Request) -> Result<Response, Error> {
    let hosts = Link::of(&request).map_or(hosts, |link| link.hosts.clone());
    let Some(identity) = request.extensions().get::<Identity>().filter(|_| hosts.is_api(request.uri())).cloned() else {
        return inner.oneshot(request).await;
    };
    let exchange = Exchange::of(&request);
    let in_flight = exchange.monitor.unless_cancelled(pin!(identity.pacer().admit(&exchange.monitor))).await?;
    let response = inner.oneshot(request).await?;
    in_flight.finish(Feedback::of(&response)).await;
    Ok(response)
}
