// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum ContactsPatchChangeAction {
    UpdateIfEmpty = "UpdateIfEmpty",
    UpdateIfExists = "UpdateIfExists",
    Update = "Update",
    AppendToCollection = "AppendToCollection",
    Remove = "Remove",
    RemoveFromCollection = "RemoveFromCollection",
}
