//! The layers of the upper stack, outermost first: validate, policy, names, supervise, handler, preview, upload,
//! and then bind.

mod bind;
mod handler;
mod names;
mod policy;
mod preview;
mod supervise;
mod upload;
mod validate;

use std::sync::Arc;

use cordboard_registry::{Descriptor, Effect, Registry};
use tower::ServiceBuilder;

pub(crate) use self::names::resolve_names;
pub(crate) use self::preview::placeholder;
use crate::connection::Hosts;
use crate::{Call, CallService, HttpService};

/// A call whose operation is known and whose params have passed.
pub(crate) struct CheckedCall {
    call: Call,
    descriptor: Arc<Descriptor>,
}

impl CheckedCall {
    /// A parameter that changes the effect could be slipped in as an extra one, past the params.
    fn effect(&self) -> Effect {
        let Self { call, descriptor } = self;
        let slipped_in =
            descriptor.effect_when.as_ref().filter(|when| call.query.iter().any(|(key, _)| *key == when.param));
        slipped_in.map_or_else(|| descriptor.effect_of(&call.params), |when| when.effect)
    }
}

/// Boxed, since each layer moves it into a future of its own.
type Checked = Box<CheckedCall>;

pub(crate) fn stack(registry: Registry, hosts: Arc<Hosts>, http: HttpService) -> CallService {
    let bind = bind::Bind { hosts: hosts.clone(), http };
    let service = ServiceBuilder::new()
        .layer(validate::ValidateLayer(registry))
        .layer(policy::PolicyLayer(()))
        .layer(names::NamesLayer(()))
        .layer(supervise::SuperviseLayer(()))
        .layer(handler::HandlerLayer(()))
        .layer(preview::PreviewLayer(hosts))
        .layer(upload::UploadLayer(()))
        .service_fn(move |checked| bind.clone().send(checked));
    CallService::new(service)
}
