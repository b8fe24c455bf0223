// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

#[model]
pub struct AgentDirectRoutingBackupSettings {
    pub agent_wait_seconds: Field<i64>,
    #[field(read_only, unique_items)]
    pub backed_up_users: Field<Vec<String>>,
    #[field(lookup(filter = "name", route = "/api/v2/routing/queues"))]
    pub queue_id: Field<String>,
    #[field(lookup(route = "/api/v2/users/search", search, states = ["active", "inactive"]))]
    pub user_id: Field<String>,
    pub wait_for_agent: Field<bool>,
}
