//! Decides which of the columns that an operation cannot set may be passed over, and which ask for a change.

use std::sync::Arc;

use cordboard_registry::{Descriptor, Effect, Fact, FieldPath, Kind, Role, Step};

use super::header::Resolver;
use crate::row::UnsettableColumn;
use crate::words::{is_same, plain};

/// A column that fills nothing, though it is a field of a reply or of a task's rows.
pub struct Unsettable {
    pub column: Arc<UnsettableColumn>,
    pub rule: Rule,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Rule {
    /// It only describes what the row is about, as in a sheet of users to delete.
    PassOver,
    /// A cell that is known to have been edited must be as the org has it.
    CompareEdits,
    /// So must any other cell, unless it is known to be as it was exported.
    Compare,
    /// The new object would lack what a cell says.
    Refuse,
}

/// `task` is the one whose rows have the column, and `is_export` says whether the sheet began as an export.
pub fn of(header: &str, task: Option<&Descriptor>, is_export: bool, resolver: &Resolver<'_>) -> Unsettable {
    let (descriptor, kind) = (resolver.descriptor, resolver.kind.as_deref());
    let bare = header.strip_prefix("body.").unwrap_or(header);
    let in_reply = resolver.reply_field(bare);
    let field = in_reply.clone().filter(|_| task.is_none()).unwrap_or_else(|| FieldPath::parse(bare));
    let is_identity = plain(bare) == "id"
        || bare.ends_with("selfUri")
        || kind.is_some_and(|kind| is_same(bare, &format!("{} id", kind.name)));
    let is_the_servers = kind.zip(in_reply.as_ref()).is_some_and(|(kind, field)| is_the_servers(kind, field));
    let role = resolver.registry.kinds().of_operation(descriptor).map(|(_, role)| role);
    let is_export_task = |task: &&Descriptor| task.name.starts_with("export");
    let rule = match () {
        () if is_identity || descriptor.effect != Effect::Write => Rule::PassOver,
        () if resolver.is_for_objects && is_the_servers => Rule::PassOver,
        () if resolver.is_for_objects && is_export => Rule::CompareEdits,
        () if resolver.is_for_objects => Rule::Refuse,
        () if role == Some(Role::Create) && is_the_servers => Rule::PassOver,
        () if role == Some(Role::Create) => Rule::Refuse,
        // A count or a date in an export goes stale by itself.
        () if is_the_servers && is_export => Rule::CompareEdits,
        () if descriptor.is_edit() && task.is_none_or(|task| is_export_task(&task)) => Rule::Compare,
        () => Rule::CompareEdits,
    };
    let export = task.filter(is_export_task).map(|task| task.name.clone());
    Unsettable { column: Arc::new(UnsettableColumn { header: header.into(), export, field }), rule }
}

/// A user's skills and groups are read-only in its model too, but people set them, by other routes.
fn is_the_servers(kind: &Kind, field: &FieldPath) -> bool {
    let name = field.steps().first().and_then(Step::key).unwrap_or_default();
    let is_set_elsewhere = kind.facts.iter().any(|fact| match fact {
        Fact::Part { name: part, .. } => is_same(name, part),
        Fact::Sets(fields) => fields.contains(&name),
        _ => false,
    });
    // What a reference says beside its id and name belongs to the other object.
    let is_anothers = field.steps().len() > 1
        && !field.steps()[1].key().is_some_and(|key| ["id", "name", "email"].contains(&key))
        && kind.shape.member(name).is_some_and(|shape| shape.property("selfUri").is_some());
    is_anothers
        || kind.is_live_state(field)
        || (!is_set_elsewhere && (kind.is_server_owned(field) || kind.is_rewritten(field)))
}
