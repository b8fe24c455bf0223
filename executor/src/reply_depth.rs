//! How deeply a reply may nest. Whatever walks it afterwards may then do so by recursion.

use cordboard_registry::JsonRef;

const MAX_REPLY_DEPTH: usize = 500;

pub(crate) fn is_too_deep(json: JsonRef<'_>) -> bool {
    json.is_deeper_than(MAX_REPLY_DEPTH)
}

/// What is wrong, to follow the name of what nests.
pub(crate) fn too_deep() -> String {
    format!("nests deeper than the limit of {MAX_REPLY_DEPTH} levels")
}
