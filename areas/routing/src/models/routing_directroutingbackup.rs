// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

#[model]
pub struct AgentDirectRoutingBackupSettings {
    pub agent_wait_seconds: Field<i64>,
    #[field(read_only, unique_items)]
    pub backed_up_users: Field<Vec<String>>,
    pub queue_id: Field<String>,
    pub user_id: Field<String>,
    pub wait_for_agent: Field<bool>,
}
