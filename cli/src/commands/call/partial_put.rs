//! A PUT whose body is a few `NAME=VALUE` pairs reads as an edit of those fields, but wipes all the others.

use std::sync::Arc;

use anyhow::Result;
use cordboard::Params;
use cordboard::registry::{Descriptor, Registry, Reversal, WriteProfile};
use http::Method;

use crate::exit::refused;

/// Refuses it for an object of a kind, which `set` can edit instead.
pub fn check(registry: &Registry, write: &Arc<Descriptor>, params: &Params) -> Result<()> {
    if write.method != Some(Method::PUT) || params.get("body").is_none() {
        return Ok(());
    }
    let profile = WriteProfile::of(registry, write.clone());
    let Some((kind, _)) = profile.kind.filter(|_| !matches!(profile.reversal, Reversal::Members(_))) else {
        return Ok(());
    };
    let (name, kind, object) = (&write.name, &kind.name, if kind.is_singleton() { "" } else { " NAME" });
    Err(refused(format!(
        "{name} replaces the whole {kind}, so it would wipe every field that is not given. To change only these, use \
         `cordboard set {kind}{object} FIELD=VALUE`; to send it as it is, pass --replace"
    )))
}
