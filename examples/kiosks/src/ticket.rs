//! A tower layer that names a change ticket in each request, for a gateway's log.

use std::task::{Context, Poll};

use http::{HeaderValue, Request};
use tower::{Layer, Service};

/// Adds `X-Change-Ticket` to each request.
#[derive(Clone, Debug)]
pub struct TicketLayer(Option<HeaderValue>);

impl TicketLayer {
    /// With the ticket in `CHANGE_TICKET`. If that is unset or cannot be a header, the layer does nothing.
    pub fn from_env() -> Self {
        Self(std::env::var("CHANGE_TICKET").ok().and_then(|ticket| ticket.parse().ok()))
    }
}

impl<S> Layer<S> for TicketLayer {
    type Service = Ticket<S>;

    fn layer(&self, inner: S) -> Ticket<S> {
        Ticket { ticket: self.0.clone(), inner }
    }
}

/// The service that [`TicketLayer`] makes.
#[derive(Clone, Debug)]
pub struct Ticket<S> {
    ticket: Option<HeaderValue>,
    inner: S,
}

impl<S: Service<Request<B>>, B> Service<Request<B>> for Ticket<S> {
    type Response = S::Response;
    type Error = S::Error;
    type Future = S::Future;

    fn poll_ready(&mut self, context: &mut Context<'_>) -> Poll<Result<(), S::Error>> {
        self.inner.poll_ready(context)
    }

    fn call(&mut self, mut request: Request<B>) -> S::Future {
        if let Some(ticket) = &self.ticket {
            request.headers_mut().insert("x-change-ticket", ticket.clone());
        }
        self.inner.call(request)
    }
}
