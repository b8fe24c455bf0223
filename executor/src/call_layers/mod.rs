//! The layers of the upper stack, outermost first: validate, policy, names, preview, upload, and then bind.

mod bind;
mod names;
mod policy;
mod preview;
mod upload;
mod validate;

use std::sync::Arc;

use cordboard_registry::{Descriptor, Registry};
use tower::ServiceBuilder;

use crate::connection::Hosts;
use crate::{Call, CallService, HttpService};

/// A call whose operation is known and whose params have passed.
pub(crate) struct CheckedCall {
    call: Call,
    descriptor: Arc<Descriptor>,
}

/// Boxed, since each layer moves it into a future of its own.
type Checked = Box<CheckedCall>;

pub(crate) fn stack(registry: Registry, hosts: Arc<Hosts>, http: HttpService) -> CallService {
    let bind = bind::Bind { hosts: hosts.clone(), http };
    let service = ServiceBuilder::new()
        .layer(validate::ValidateLayer(registry))
        .layer(policy::PolicyLayer(()))
        .layer(names::NamesLayer(()))
        .layer(preview::PreviewLayer(hosts))
        .layer(upload::UploadLayer(()))
        .service_fn(move |checked| bind.clone().send(checked));
    CallService::new(service)
}
