//! The secrets that an operation's replies may hold.

use cordboard_registry::{Descriptor, Effect, Registry, Shape, ShapeKind, WriteProfile, WriteRule};
use http::Method;

/// As far down as a data action's `config.request.headers`. Further down, most models reach every other.
const DEPTH: usize = 3;

/// The fields of its reply that hold a secret which it has just made, and which may never be shown again.
pub fn issued_secrets(registry: &Registry, operation: &Descriptor) -> Vec<String> {
    if operation.effect == Effect::Read || operation.method != Some(Method::POST) {
        return Vec::new();
    }
    let is_given =
        |name: &str| operation.body().is_some_and(|body| body.shape.property(name).is_some_and(|own| !own.read_only));
    let in_reply = operation.output.iter().flat_map(Shape::properties);
    let declared = in_reply.filter(|field| field.secret && !is_given(&field.name)).map(|field| field.name.clone());
    let mut fields: Vec<String> = declared.collect();
    if let Ok(write) = registry.get(&operation.name) {
        for rule in WriteProfile::of(registry, write).rules() {
            match rule {
                WriteRule::ShownOnce(field) if !fields.iter().any(|known| known == field) => {
                    fields.push(field.to_string())
                }
                _ => {}
            }
        }
    }
    fields
}

/// Whether a saved reply may hold a secret or a recording. One that has no schema may hold anything.
pub fn is_confidential(operation: &Descriptor) -> bool {
    let Some(reply) = &operation.output else { return operation.effect == Effect::Read };
    let items = operation.paging.as_ref().and_then(|paging| reply.member(&paging.items));
    let object = items.unwrap_or(reply).item();
    let is_opaque = matches!(object.kind, ShapeKind::Any | ShapeKind::Map(_) | ShapeKind::Text);
    let is_of_recordings = ["recording", "voicemail", "transcript"].iter().any(|word| operation.path.contains(word));
    is_opaque || is_of_recordings || holds_a_secret(object, DEPTH)
}

fn holds_a_secret(shape: &Shape, depth: usize) -> bool {
    shape.item().properties().iter().any(|field| {
        let name = field.name.to_lowercase();
        let is_free_form = matches!(field.shape.kind, ShapeKind::Any | ShapeKind::Map(_));
        field.secret
            || (is_free_form && (name.ends_with("headers") || name == "credentials"))
            || (depth > 1 && holds_a_secret(&field.shape, depth - 1))
    })
}
