// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum IgnorePhraseMediaType {
    Chat = "Chat",
    Call = "Call",
    Message = "Message",
    Email = "Email",
}

#[model]
pub enum IgnorePhraseParticipant {
    Customer = "Customer",
    Agent = "Agent",
    Both = "Both",
}

#[model]
pub enum IgnoredMinedEntityMediaType {
    Chat = "Chat",
    Call = "Call",
    Message = "Message",
    Email = "Email",
}

#[model]
pub enum IgnoredMinedEntityParticipant {
    Customer = "Customer",
    Agent = "Agent",
    Both = "Both",
}
