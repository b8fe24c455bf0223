// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, operation};

/// Get a telephony provider edge media statistic conversation.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/mediastatistics/conversations/{conversationId}",
    output = Json,
    areas = ["telephony-providers-edge"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgesMediastatisticsConversation {
    #[path]
    pub conversation_id: String,
}

/// Get a telephony provider edge media statistic conversation's communication.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/mediastatistics/conversations/{conversationId}/communications/{communicationId}",
    output = Json,
    areas = ["telephony-providers-edge"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgesMediastatisticsConversationCommunication {
    #[path]
    pub conversation_id: String,
    #[path]
    pub communication_id: String,
}
