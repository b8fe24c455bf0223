// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum IgnoreTopicMediaType {
    Chat = "Chat",
    Call = "Call",
    Message = "Message",
    Email = "Email",
}

#[model]
pub enum IgnoreTopicParticipant {
    Customer = "Customer",
    Agent = "Agent",
    Both = "Both",
}
