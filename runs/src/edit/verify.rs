//! Finds the changes that the platform accepted and did not make.

use cordboard_executor::{Error, ErrorKind};
use cordboard_registry::{Comparison, Difference, FieldPath, Json, JsonKind, JsonRef, ObjectView};

/// Fails if the reply to an edit shows that the platform ignored some of it.
pub fn check_taken(view: &ObjectView, before: &Json, wanted: &Json, reply: Option<&Json>) -> Result<(), Error> {
    let ignored = reply.map(|reply| ignored_fields(view, before, wanted, reply)).unwrap_or_default();
    if ignored.is_empty() {
        return Ok(());
    }
    let fields = ignored.iter().map(FieldPath::to_string).collect::<Vec<_>>().join(", ");
    Err(Error::new(
        ErrorKind::Api,
        format!("the platform did not take the change: its reply still has the old {fields}"),
    ))
}

/// The changed fields for which a reply still has the old value. A field that it does not show proves nothing.
pub fn ignored_fields(view: &ObjectView, before: &Json, wanted: &Json, reply: &Json) -> Vec<FieldPath> {
    let mut ignored = Vec::new();
    for field in view.changed_fields(before, wanted) {
        let outer = view.comparison().at(&field);
        for Difference { path, before, after, .. } in
            outer.differences(field.get(before.view()), field.get(wanted.view()))
        {
            let comparison = outer.at(&path);
            let path: FieldPath = field.steps().iter().chain(path.steps()).cloned().collect();
            let Some(old) = before.filter(|_| !Comparison::is_blank(before)) else { continue };
            let is_rewritten = view.kind.as_ref().is_some_and(|kind| kind.is_rewritten(&path));
            let may_become_old = match after.filter(|_| !Comparison::is_blank(after)) {
                // A cell that is cleared gets its column's default, and a plain boolean or number cannot be null.
                None => is_rewritten || view.has_free_keys() || matches!(old.text(), "false" | "0"),
                Some(new) => comparison.contains(before, after) || may_be_normalised(new, old, is_rewritten),
            };
            if !may_become_old && comparison.same(path.get(reply.view()), before) {
                ignored.push(path);
            }
        }
    }
    ignored
}

/// Whether the platform's trimming, rounding or reformatting of `new` may give `old`.
fn may_be_normalised(new: JsonRef<'_>, old: JsonRef<'_>, is_rewritten: bool) -> bool {
    let Some((new_text, old_text)) = new.as_str().zip(old.as_str()) else {
        return is_rewritten && new.kind() != JsonKind::Boolean && !new.is_integer();
    };
    let letters = |text: &str| text.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "");
    let (new_letters, old_letters) = (letters(&new_text), letters(&old_text));
    // A phone number may gain its country's code, and a time its seconds.
    new_text.trim() == old_text.trim() || (is_rewritten && old_letters.contains(&new_letters))
}
