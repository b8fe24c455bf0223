// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum TeamAddMemberFailureReason {
    UserNotFound = "UserNotFound",
    UserGroupLimitExceeded = "UserGroupLimitExceeded",
    UserGroupDivisionMismatch = "UserGroupDivisionMismatch",
}
