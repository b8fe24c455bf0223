// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

#[model]
pub struct Settings {
    pub allow_callback_queue_selection: Field<bool>,
    pub callbacks_inherit_routing_from_inbound_call: Field<bool>,
    #[field(name = "communicationBasedACW")]
    pub communication_based_acw: Field<bool>,
    pub complete_acw_when_agent_transitions_offline: Field<bool>,
    pub include_non_agent_conversation_summary: Field<bool>,
    pub total_active_callback: Field<bool>,
}
