// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum VoicemailGroupPolicyGroupAlertType {
    Random = "RANDOM",
    RoundRobin = "ROUND_ROBIN",
    Sequential = "SEQUENTIAL",
}

#[model]
pub enum VoicemailMailboxInfoOwnerType {
    User = "User",
    Group = "Group",
    Queue = "Queue",
}
