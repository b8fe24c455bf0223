// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum VoicemailRetentionPolicyVoicemailRetentionPolicyType {
    RetainIndefinitely = "RETAIN_INDEFINITELY",
    RetainWithTtl = "RETAIN_WITH_TTL",
    ImmediateDelete = "IMMEDIATE_DELETE",
}
