//! The fields that a PUT would wipe only because its body leaves them out.

use cordboard_executor::Error;
use cordboard_registry::{Comparison, Descriptor, FieldPath, Json, JsonKind, JsonRef, ObjectView, Remedy};

use super::body;
use crate::plan::Edit;

const MOST_NAMED: usize = 10;

/// Refuses such a body. A field that it gives as null or empty is cleared on purpose.
pub fn check(write: &Descriptor, view: &ObjectView, current: &Json, given: &Json) -> Result<(), Error> {
    let mut dropped = Vec::new();
    for key in body::changed_fields(view, current, given) {
        gather(
            view,
            current,
            &Edit::path_of(&key),
            (current.view().member(&key), given.view().member(&key)),
            &mut dropped,
        );
    }
    let (named, rest) = dropped.split_at(dropped.len().min(MOST_NAMED));
    let more = if rest.is_empty() { String::new() } else { format!(" and {} more", rest.len()) };
    if named.is_empty() {
        return Ok(());
    }
    let (name, named) = (&write.name, named.join(", "));
    Err(Error::refused(format!(
        "{name} replaces the whole object, and this body would wipe its {named}{more}, so it was not sent"
    ))
    .with_remedy(Remedy::EditOrReplace))
}

fn gather(
    view: &ObjectView,
    current: &Json,
    path: &FieldPath,
    sides: (Option<JsonRef<'_>>, Option<JsonRef<'_>>),
    dropped: &mut Vec<String>,
) {
    match sides {
        // The view knows which nested fields the server owns, and which values are as good as none.
        (Some(_), None) if !view.changed_fields(current, &path.remove(current.view())).is_empty() => {
            dropped.push(path.to_string());
        }
        // The id alone says which object a reference is to.
        (Some(old), Some(new)) if new.kind() == JsonKind::Object && new.member("id").is_none() => {
            for (key, old, new) in Comparison::zip_members(Some(old), Some(new)) {
                gather(view, current, &path.join(&*key), (old, new), dropped);
            }
        }
        _ => {}
    }
}
