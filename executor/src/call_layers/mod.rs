//! The layers of the upper stack, outermost first: validate, policy, names, supervise, handler, preview, upload,
//! and then bind.

mod bind;
mod checked;
mod encode;
mod handler;
mod names;
mod policy;
mod preview;
mod supervise;
mod upload;
mod validate;

use std::sync::Arc;

use cordboard_registry::Registry;
use tower::ServiceBuilder;

use self::checked::{Checked, CheckedCall};
pub use self::encode::carries_file;
pub(crate) use self::preview::placeholder;
use crate::client::WeakClient;
use crate::services::Services;
use crate::{CallService, HttpService};

pub(crate) fn stack(registry: Registry, services: Arc<Services>, http: HttpService, client: WeakClient) -> CallService {
    let bind = bind::Bind { services: services.clone(), http };
    let service = ServiceBuilder::new()
        .layer(validate::ValidateLayer(registry))
        .layer(policy::PolicyLayer(()))
        .layer(names::NamesLayer(client.clone()))
        .layer(supervise::SuperviseLayer(client.clone()))
        .layer(handler::HandlerLayer(client.clone()))
        .layer(preview::PreviewLayer(services))
        .layer(upload::UploadLayer(client))
        .service_fn(move |checked| bind.clone().send(checked));
    CallService::new(service)
}
