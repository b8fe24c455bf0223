// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Create a text bot flow session.
#[operation(
    method = POST,
    path = "/api/v2/textbots/botflows/sessions",
    output = models::TextBotFlowLaunchResponse,
    areas = ["textbots"],
    scopes = ["textbots"],
    any_permission = ["textbots:botFlowSession:execute"]
)]
#[derive(Clone)]
pub struct PostTextbotsBotflowsSessions {
    #[body(name = "launchRequest")]
    pub body: Payload<models::TextBotFlowLaunchRequest>,
}

/// Add to a text bot flow session's turns.
#[operation(
    method = POST,
    path = "/api/v2/textbots/botflows/sessions/{sessionId}/turns",
    output = models::TextBotFlowTurnResponse,
    areas = ["textbots"],
    scopes = ["textbots"],
    any_permission = ["textbots:botFlowSession:execute"]
)]
#[derive(Clone)]
pub struct PostTextbotsBotflowsSessionTurns {
    #[path]
    pub session_id: String,
    #[body(name = "turnRequest")]
    pub body: Payload<models::TextBotFlowTurnRequest>,
}

/// Execute text bots.
#[operation(
    method = POST,
    path = "/api/v2/textbots/bots/execute",
    output = models::PostTextResponse,
    areas = ["textbots"],
    scopes = ["textbots"],
    any_permission = ["textbots:session:execute"]
)]
#[derive(Clone)]
pub struct PostTextbotsBotsExecute {
    #[body(name = "postTextRequest")]
    pub body: Payload<models::PostTextRequest>,
}

/// Search text bots.
#[operation(
    method = GET,
    path = "/api/v2/textbots/bots/search",
    output = models::BotSearchResponseEntityListing,
    areas = ["textbots"],
    scopes = ["integrations", "integrations:readonly"],
    any_permission = ["integrations:integration:view"]
)]
#[derive(Clone)]
pub struct GetTextbotsBotsSearch {
    #[query(
        values = ["GenesysBotConnector", "GenesysDialogEngine", "AmazonLex", "GoogleDialogFlowES",
            "GoogleDialogFlowCX", "NuanceDlg", "GenesysBotFlow", "GenesysDigitalBotFlow", "GenesysVoiceSurveyFlow",
            "GenesysDigitalBotConnector"]
    )]
    pub bot_type: Option<Vec<String>>,
    #[query]
    pub bot_name: Option<String>,
    #[query]
    pub bot_id: Option<Vec<String>>,
    #[query]
    pub virtual_agent_enabled: Option<bool>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
}
