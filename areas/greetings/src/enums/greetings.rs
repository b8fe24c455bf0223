// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum DefaultGreetingListOwnerType {
    User = "USER",
    Organization = "ORGANIZATION",
    Group = "GROUP",
}

#[model]
pub enum GreetingOwnerType {
    User = "USER",
    Organization = "ORGANIZATION",
    Group = "GROUP",
}

#[model]
pub enum GreetingType {
    Station = "STATION",
    Voicemail = "VOICEMAIL",
    Name = "NAME",
}
