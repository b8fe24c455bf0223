// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum CreateShareRequestMemberType {
    User = "USER",
    Group = "GROUP",
    Public = "PUBLIC",
}

#[model]
pub enum CreateShareRequestSharedEntityType {
    Document = "DOCUMENT",
}

#[model]
pub enum CreateShareRequestMemberMemberType {
    User = "USER",
    Group = "GROUP",
    Public = "PUBLIC",
}

#[model]
pub enum CreateShareResponseMemberType {
    User = "USER",
    Group = "GROUP",
    Public = "PUBLIC",
}

#[model]
pub enum CreateShareResponseSharedEntityType {
    Document = "DOCUMENT",
}
