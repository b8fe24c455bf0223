//! `Debug` for typed requests, without their secrets.

use std::fmt;

use crate::{Operation, Params, Refusal, Registry};

#[doc(hidden)]
pub fn debug_operation<O: Operation>(operation: &O, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
    debug_params(O::NAME, operation.to_params(), formatter)
}

fn debug_params(name: &str, params: Result<Params, Refusal>, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
    match (params, Registry::linked().ok().and_then(|registry| registry.get(name).ok())) {
        (Ok(params), Some(descriptor)) => write!(formatter, "{name} {:?}", descriptor.redact(&params)),
        _ => formatter.write_str(name),
    }
}
