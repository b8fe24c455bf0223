// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum RoutePathRequestMediaType {
    Voice = "Voice",
    Chat = "Chat",
    Email = "Email",
    Callback = "Callback",
    Message = "Message",
    Workitem = "Workitem",
}
