// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum SocialTopicResponseStatus {
    Active = "Active",
    Pending = "Pending",
    Deleted = "Deleted",
}

#[model]
pub enum SocialTopicWithDataIngestionRuleMetadataResponseStatus {
    Active = "Active",
    Pending = "Pending",
    Deleted = "Deleted",
}
