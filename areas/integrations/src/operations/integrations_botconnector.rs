// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Get an integration bot connector's bots.
#[operation(
    method = GET,
    path = "/api/v2/integrations/botconnector/{integrationId}/bots",
    output = models::BotList,
    areas = ["integrations"],
    scopes = ["textbots", "textbots:readonly"],
    any_permission = ["integration:botconnector:view"]
)]
#[derive(Clone)]
pub struct GetIntegrationsBotconnectorIntegrationIdBots {
    #[path]
    pub integration_id: String,
}

/// Replace an integration bot connector's bots.
#[operation(
    method = PUT,
    path = "/api/v2/integrations/botconnector/{integrationId}/bots",
    status = 204,
    areas = ["integrations"],
    scopes = ["textbots"],
    any_permission = ["integration:botconnector:edit"]
)]
#[derive(Clone)]
pub struct PutIntegrationsBotconnectorIntegrationIdBots {
    #[path]
    pub integration_id: String,
    #[body(name = "botList")]
    pub body: Payload<models::BotList>,
}

/// List an integration bot connector's bot summaries.
#[operation(
    method = GET,
    path = "/api/v2/integrations/botconnector/{integrationId}/bots/summaries",
    output = models::BotConnectorBotSummaryEntityListing,
    areas = ["integrations"],
    scopes = ["textbots", "textbots:readonly"],
    any_permission = ["integration:botconnector:view"],
    paging(
        item = models::BotSummary,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetIntegrationsBotconnectorIntegrationIdBotsSummaries {
    #[path]
    pub integration_id: String,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
}

/// Get an integration bot connector's bot.
#[operation(
    method = GET,
    path = "/api/v2/integrations/botconnector/{integrationId}/bots/{botId}",
    output = models::BotConnectorBot,
    areas = ["integrations"],
    scopes = ["textbots", "textbots:readonly"],
    any_permission = ["integration:botconnector:view"]
)]
#[derive(Clone)]
pub struct GetIntegrationsBotconnectorIntegrationIdBot {
    #[path]
    pub integration_id: String,
    #[path]
    pub bot_id: String,
    #[query]
    pub version: Option<String>,
}

/// List a bot's versions.
#[operation(
    method = GET,
    path = "/api/v2/integrations/botconnector/{integrationId}/bots/{botId}/versions",
    output = models::BotConnectorBotVersionSummaryEntityListing,
    areas = ["integrations"],
    scopes = ["textbots", "textbots:readonly"],
    any_permission = ["integration:botconnector:view"],
    paging(
        item = models::BotVersionSummary,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetIntegrationsBotconnectorIntegrationIdBotVersions {
    #[path]
    pub integration_id: String,
    #[path]
    pub bot_id: String,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
}
