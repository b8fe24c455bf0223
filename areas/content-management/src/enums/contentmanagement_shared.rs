// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum ShareMemberType {
    User = "USER",
    Group = "GROUP",
    Public = "PUBLIC",
}

#[model]
pub enum ShareSharedEntityType {
    Document = "DOCUMENT",
}
