// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

/// Create an integration bot connector incoming message.
#[operation(
    method = POST,
    path = "/api/v2/integrations/botconnectors/incoming/messages",
    output = Json,
    areas = ["integrations"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct PostIntegrationsBotconnectorsIncomingMessages {
    #[body]
    pub body: Payload<Map<Json>>,
}

/// Create an integration bot connector outgoing message.
#[operation(
    method = POST,
    path = "/api/v2/integrations/botconnectors/outgoing/messages",
    output = Json,
    areas = ["integrations"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct PostIntegrationsBotconnectorsOutgoingMessages {
    #[body]
    pub body: Payload<Map<Json>>,
}

/// List an integration bot connector's bots.
#[operation(
    method = GET,
    path = "/api/v2/integrations/botconnectors/{integrationId}/bots",
    output = Json,
    areas = ["integrations"],
    lifecycle = preview,
    paging(
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetIntegrationsBotconnectorBots {
    #[path]
    pub integration_id: String,
    #[query]
    pub page_number: Option<i64>,
    #[query]
    pub page_size: Option<i64>,
}

/// List an integration bot connector's bot summaries.
#[operation(
    method = GET,
    path = "/api/v2/integrations/botconnectors/{integrationId}/bots/summaries",
    output = Json,
    areas = ["integrations"],
    lifecycle = preview,
    paging(
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetIntegrationsBotconnectorBotsSummaries {
    #[path]
    pub integration_id: String,
    #[query]
    pub page_number: Option<i64>,
    #[query]
    pub page_size: Option<i64>,
}

/// Get an integration bot connector's bot.
#[operation(
    method = GET,
    path = "/api/v2/integrations/botconnectors/{integrationId}/bots/{botId}",
    output = Json,
    areas = ["integrations"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct GetIntegrationsBotconnectorBot {
    #[path]
    pub integration_id: String,
    #[path]
    pub bot_id: String,
    #[query]
    pub version: Option<String>,
}
