//! The layers of the lower stack, outermost first: redirect, retry, pace, auth, hook, and then attempt.

mod attempt;
mod auth;
mod hook;
mod pace;
mod redirect;
mod retry;
mod span;

use std::sync::Arc;
use std::time::Duration;

use tower::{Layer, ServiceBuilder};

use crate::HttpService;
use crate::auth::Login;
use crate::connection::Hosts;

pub(crate) struct Settings {
    pub hosts: Arc<Hosts>,
    pub timeout: Duration,
    pub retries: u32,
}

/// `wrap` adds the user's layers. Logins go round them, since a login's body holds a secret.
pub(crate) fn stack(
    settings: &Settings,
    transport: HttpService,
    wrap: impl FnOnce(HttpService) -> HttpService,
) -> (HttpService, Arc<Login>) {
    let attempt = attempt::AttemptLayer(settings.timeout).layer(transport);
    let retry = || retry::RetryLayer(settings.retries);
    let http = HttpService::new(retry().layer(attempt.clone()));
    let login = Arc::new(Login { hosts: settings.hosts.clone(), http, token_path: "/oauth/token", scope: None });
    let service = ServiceBuilder::new()
        .layer(redirect::RedirectLayer(settings.hosts.clone()))
        .layer(retry())
        .layer(pace::PaceLayer(settings.hosts.clone()))
        .layer(auth::AuthLayer(login.clone()))
        .layer(hook::HookLayer(()))
        .service(wrap(HttpService::new(attempt)));
    (HttpService::new(service), login)
}
