//! The layers of the upper stack, outermost first: validate, policy, names, supervise, handler, preview, upload,
//! and then bind.

mod bind;
mod checked;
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
pub(crate) use self::preview::placeholder;
use crate::client::WeakClient;
use crate::connection::Hosts;
use crate::{CallService, HttpService};

pub(crate) fn stack(registry: Registry, hosts: Arc<Hosts>, http: HttpService, client: WeakClient) -> CallService {
    let bind = bind::Bind { hosts: hosts.clone(), http };
    let service = ServiceBuilder::new()
        .layer(validate::ValidateLayer(registry))
        .layer(policy::PolicyLayer(()))
        .layer(names::NamesLayer(client.clone()))
        .layer(supervise::SuperviseLayer(client.clone()))
        .layer(handler::HandlerLayer(client.clone()))
        .layer(preview::PreviewLayer(hosts))
        .layer(upload::UploadLayer(client))
        .service_fn(move |checked| bind.clone().send(checked));
    CallService::new(service)
}
