// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List integration speech audio connector.
#[operation(
    method = GET,
    path = "/api/v2/integrations/speech/audioconnector",
    output = models::AudioConnectorIntegrationEntityListing,
    areas = ["integrations"],
    scopes = ["integrations", "integrations:readonly"],
    any_permission = ["integrations:integration:view"],
    paging(
        item = models::AudioConnectorIntegration,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetIntegrationsSpeechAudioconnector {
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
}

/// Get an integration speech audio connector.
#[operation(
    method = GET,
    path = "/api/v2/integrations/speech/audioconnector/{integrationId}",
    output = models::AudioConnectorIntegration,
    areas = ["integrations"],
    scopes = ["integrations", "integrations:readonly"],
    any_permission = ["integrations:integration:view"]
)]
#[derive(Clone)]
pub struct GetIntegrationsSpeechAudioconnectorIntegrationId {
    #[path]
    pub integration_id: String,
}

/// List integration speech dialogflow agents.
#[operation(
    method = GET,
    path = "/api/v2/integrations/speech/dialogflow/agents",
    output = models::DialogflowAgentSummaryEntityListing,
    areas = ["integrations"],
    scopes = ["integrations", "integrations:readonly"],
    any_permission = ["integrations:integration:view"],
    paging(
        item = models::DialogflowAgentSummary,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetIntegrationsSpeechDialogflowAgents {
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query]
    pub name: Option<String>,
}

/// Get an integration speech dialogflow agent.
#[operation(
    method = GET,
    path = "/api/v2/integrations/speech/dialogflow/agents/{agentId}",
    output = models::DialogflowAgent,
    areas = ["integrations"],
    scopes = ["integrations", "integrations:readonly"],
    any_permission = ["integrations:integration:view"]
)]
#[derive(Clone)]
pub struct GetIntegrationsSpeechDialogflowAgent {
    #[path]
    pub agent_id: String,
}

/// List integration speech dialogflowcx agents.
#[operation(
    method = GET,
    path = "/api/v2/integrations/speech/dialogflowcx/agents",
    output = models::DialogflowCXAgentSummaryEntityListing,
    areas = ["integrations"],
    scopes = ["integrations", "integrations:readonly"],
    any_permission = ["integrations:integration:view"],
    paging(
        item = models::DialogflowCXAgentSummary,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetIntegrationsSpeechDialogflowcxAgents {
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query]
    pub name: Option<String>,
}

/// Get an integration speech dialogflowcx agent.
#[operation(
    method = GET,
    path = "/api/v2/integrations/speech/dialogflowcx/agents/{agentId}",
    output = models::DialogflowCXAgent,
    areas = ["integrations"],
    scopes = ["integrations", "integrations:readonly"],
    any_permission = ["integrations:integration:view"]
)]
#[derive(Clone)]
pub struct GetIntegrationsSpeechDialogflowcxAgent {
    #[path]
    pub agent_id: String,
}

/// Get an integration speech lex bot alias.
#[operation(
    method = GET,
    path = "/api/v2/integrations/speech/lex/bot/alias/{aliasId}",
    output = models::LexBotAlias,
    areas = ["integrations"],
    scopes = ["integrations", "integrations:readonly"],
    any_permission = ["integrations:integration:view"]
)]
#[derive(Clone)]
pub struct GetIntegrationsSpeechLexBotAlias {
    #[path]
    pub alias_id: String,
}

/// List an integration speech lex bot's aliases.
#[operation(
    method = GET,
    path = "/api/v2/integrations/speech/lex/bot/{botId}/aliases",
    output = models::LexBotAliasEntityListing,
    areas = ["integrations"],
    scopes = ["integrations", "integrations:readonly"],
    any_permission = ["integrations:integration:view"],
    paging(
        item = models::LexBotAlias,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetIntegrationsSpeechLexBotBotIdAliases {
    #[path]
    pub bot_id: String,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(values = ["READY", "FAILED", "BUILDING", "NOT_BUILT"])]
    pub status: Option<String>,
    #[query]
    pub name: Option<String>,
}

/// List integration speech lex bots.
#[operation(
    method = GET,
    path = "/api/v2/integrations/speech/lex/bots",
    output = models::LexBotEntityListing,
    areas = ["integrations"],
    scopes = ["integrations", "integrations:readonly"],
    any_permission = ["integrations:integration:view"],
    paging(
        item = models::LexBot,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetIntegrationsSpeechLexBots {
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query]
    pub name: Option<String>,
}

/// Get an integration speech Lex V2 bot alias.
#[operation(
    method = GET,
    path = "/api/v2/integrations/speech/lexv2/bot/alias/{aliasId}",
    output = models::LexV2BotAlias,
    areas = ["integrations"],
    scopes = ["integrations", "integrations:readonly"],
    any_permission = ["integrations:integration:view"]
)]
#[derive(Clone)]
pub struct GetIntegrationsSpeechLexv2BotAlias {
    #[path]
    pub alias_id: String,
}

/// List an integration speech Lex V2 bot's aliases.
#[operation(
    method = GET,
    path = "/api/v2/integrations/speech/lexv2/bot/{botId}/aliases",
    output = models::LexV2BotAliasEntityListing,
    areas = ["integrations"],
    scopes = ["integrations", "integrations:readonly"],
    any_permission = ["integrations:integration:view"],
    paging(
        item = models::LexV2BotAlias,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetIntegrationsSpeechLexv2BotBotIdAliases {
    #[path]
    pub bot_id: String,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(values = ["Creating", "Available", "Deleting", "Failed"])]
    pub status: Option<String>,
    #[query]
    pub name: Option<String>,
}

/// List integration speech Lex V2 bots.
#[operation(
    method = GET,
    path = "/api/v2/integrations/speech/lexv2/bots",
    output = models::LexV2BotEntityListing,
    areas = ["integrations"],
    scopes = ["integrations", "integrations:readonly"],
    any_permission = ["integrations:integration:view"],
    paging(
        item = models::LexV2Bot,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetIntegrationsSpeechLexv2Bots {
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query]
    pub name: Option<String>,
}

/// List an integration speech nuance's bots.
#[operation(
    method = GET,
    path = "/api/v2/integrations/speech/nuance/{nuanceIntegrationId}/bots",
    output = models::NuanceBotEntityListing,
    areas = ["integrations"],
    scopes = ["integrations", "integrations:readonly"],
    any_permission = ["integrations:integration:view"],
    paging(
        item = models::NuanceBot,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetIntegrationsSpeechNuanceNuanceIntegrationIdBots {
    #[path]
    pub nuance_integration_id: String,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = true)]
    pub only_registered_bots: Option<bool>,
}

/// Start a bot job for an integration speech nuance.
#[operation(
    method = POST,
    path = "/api/v2/integrations/speech/nuance/{nuanceIntegrationId}/bots/jobs",
    output = models::AsyncJob,
    areas = ["integrations"],
    effect = read,
    resend_safe = false,
    scopes = ["integrations", "integrations:readonly"],
    any_permission = ["integrations:integration:view"],
    job(
        failure = ["Failed", "Cancelled"],
        id = ["id"],
        item = models::NuanceBot,
        items = "entities",
        poll = "/api/v2/integrations/speech/nuance/{nuanceIntegrationId}/bots/jobs/{id}",
        results = "/api/v2/integrations/speech/nuance/{nuanceIntegrationId}/bots/jobs/{id}/results",
        state = ["state"],
        success = ["Completed"]
    )
)]
#[derive(Clone)]
pub struct PostIntegrationsSpeechNuanceNuanceIntegrationIdBotsJobs {
    #[path]
    pub nuance_integration_id: String,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = true)]
    pub only_registered_bots: Option<bool>,
}

/// Get an integration speech nuance's bot job.
#[operation(
    method = GET,
    path = "/api/v2/integrations/speech/nuance/{nuanceIntegrationId}/bots/jobs/{jobId}",
    output = models::AsyncJob,
    areas = ["integrations"],
    scopes = ["integrations", "integrations:readonly"],
    any_permission = ["integrations:integration:view"]
)]
#[derive(Clone)]
pub struct GetIntegrationsSpeechNuanceNuanceIntegrationIdBotsJob {
    #[path]
    pub nuance_integration_id: String,
    #[path]
    pub job_id: String,
}

/// List a bot job's results.
#[operation(
    method = GET,
    path = "/api/v2/integrations/speech/nuance/{nuanceIntegrationId}/bots/jobs/{jobId}/results",
    output = models::NuanceBotEntityListing,
    areas = ["integrations"],
    scopes = ["integrations", "integrations:readonly"],
    any_permission = ["integrations:integration:view"]
)]
#[derive(Clone)]
pub struct GetIntegrationsSpeechNuanceNuanceIntegrationIdBotsJobResults {
    #[path]
    pub nuance_integration_id: String,
    #[path]
    pub job_id: String,
}

/// Replace an integration speech nuance's bot launch settings.
#[operation(
    method = PUT,
    path = "/api/v2/integrations/speech/nuance/{nuanceIntegrationId}/bots/launch/settings",
    status = 204,
    areas = ["integrations"],
    scopes = ["integrations", "integrations:readonly"],
    any_permission = ["integrations:integration:edit"]
)]
#[derive(Clone)]
pub struct PutIntegrationsSpeechNuanceNuanceIntegrationIdBotsLaunchSettings {
    #[path]
    pub nuance_integration_id: String,
    #[body(name = "settings")]
    pub body: Payload<models::NuanceBotLaunchSettings>,
}

/// Validate an integration speech nuance's bot launch.
#[operation(
    method = POST,
    path = "/api/v2/integrations/speech/nuance/{nuanceIntegrationId}/bots/launch/validate",
    status = 204,
    areas = ["integrations"],
    scopes = ["integrations", "integrations:readonly"],
    any_permission = ["integrations:integration:edit"]
)]
#[derive(Clone)]
pub struct PostIntegrationsSpeechNuanceNuanceIntegrationIdBotsLaunchValidate {
    #[path]
    pub nuance_integration_id: String,
    #[body(name = "settings")]
    pub body: Payload<models::BotExecutionConfiguration>,
}

/// Get an integration speech nuance's bot.
#[operation(
    method = GET,
    path = "/api/v2/integrations/speech/nuance/{nuanceIntegrationId}/bots/{botId}",
    output = models::NuanceBot,
    areas = ["integrations"],
    scopes = ["integrations", "integrations:readonly"],
    any_permission = ["integrations:integration:view"]
)]
#[derive(Clone)]
pub struct GetIntegrationsSpeechNuanceNuanceIntegrationIdBot {
    #[path]
    pub nuance_integration_id: String,
    #[path]
    pub bot_id: String,
    #[query(values = ["variables", "transferNodes", "channels", "locales"])]
    pub expand: Option<Vec<String>>,
    #[query(values = ["digital", "voice"])]
    pub target_channel: Option<String>,
}

/// Start a job for a bot.
#[operation(
    method = POST,
    path = "/api/v2/integrations/speech/nuance/{nuanceIntegrationId}/bots/{botId}/jobs",
    output = models::AsyncJob,
    areas = ["integrations"],
    effect = read,
    resend_safe = false,
    scopes = ["integrations", "integrations:readonly"],
    any_permission = ["integrations:integration:view"],
    job(
        failure = ["Failed", "Cancelled"],
        id = ["id"],
        item = models::NuanceBot,
        poll = "/api/v2/integrations/speech/nuance/{nuanceIntegrationId}/bots/{botId}/jobs/{id}",
        results = "/api/v2/integrations/speech/nuance/{nuanceIntegrationId}/bots/{botId}/jobs/{id}/results",
        state = ["state"],
        success = ["Completed"]
    )
)]
#[derive(Clone)]
pub struct PostIntegrationsSpeechNuanceNuanceIntegrationIdBotJobs {
    #[path]
    pub nuance_integration_id: String,
    #[path]
    pub bot_id: String,
    #[query(values = ["variables", "transferNodes", "channels", "locales"])]
    pub expand: Option<Vec<String>>,
    #[body]
    pub body: Option<Payload<String>>,
}

/// Get a bot's job.
#[operation(
    method = GET,
    path = "/api/v2/integrations/speech/nuance/{nuanceIntegrationId}/bots/{botId}/jobs/{jobId}",
    output = models::AsyncJob,
    areas = ["integrations"],
    scopes = ["integrations", "integrations:readonly"],
    any_permission = ["integrations:integration:view"]
)]
#[derive(Clone)]
pub struct GetIntegrationsSpeechNuanceNuanceIntegrationIdBotJob {
    #[path]
    pub nuance_integration_id: String,
    #[path]
    pub bot_id: String,
    #[path]
    pub job_id: String,
}

/// Get a job's results.
#[operation(
    method = GET,
    path = "/api/v2/integrations/speech/nuance/{nuanceIntegrationId}/bots/{botId}/jobs/{jobId}/results",
    output = models::NuanceBot,
    areas = ["integrations"],
    scopes = ["integrations", "integrations:readonly"],
    any_permission = ["integrations:integration:view"]
)]
#[derive(Clone)]
pub struct GetIntegrationsSpeechNuanceNuanceIntegrationIdBotJobResults {
    #[path]
    pub nuance_integration_id: String,
    #[path]
    pub bot_id: String,
    #[path]
    pub job_id: String,
}

/// List integration speech STT engines.
#[operation(
    method = GET,
    path = "/api/v2/integrations/speech/stt/engines",
    output = models::SttEngineEntityListing,
    areas = ["integrations"],
    scopes = ["integrations", "integrations:readonly"],
    any_permission = ["integrations:integration:view"],
    paging(
        item = models::SttEngineEntity,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetIntegrationsSpeechSttEngines {
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query]
    pub name: Option<String>,
}

/// Get an integration speech STT engine.
#[operation(
    method = GET,
    path = "/api/v2/integrations/speech/stt/engines/{engineId}",
    output = models::SttEngineEntity,
    areas = ["integrations"],
    scopes = ["integrations", "integrations:readonly"],
    any_permission = ["integrations:integration:view"]
)]
#[derive(Clone)]
pub struct GetIntegrationsSpeechSttEngine {
    #[path]
    pub engine_id: String,
}

/// List integration speech TTS engines.
#[operation(
    method = GET,
    path = "/api/v2/integrations/speech/tts/engines",
    output = models::TtsEngineEntityListing,
    areas = ["integrations"],
    scopes = ["integrations", "integrations:readonly"],
    any_permission = ["integrations:integration:view"],
    paging(
        item = models::TtsEngineEntity,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetIntegrationsSpeechTtsEngines {
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = false)]
    pub include_voices: Option<bool>,
    #[query]
    pub name: Option<String>,
    #[query]
    pub language: Option<String>,
}

/// Get an integration speech TTS engine.
#[operation(
    method = GET,
    path = "/api/v2/integrations/speech/tts/engines/{engineId}",
    output = models::TtsEngineEntity,
    areas = ["integrations"],
    scopes = ["integrations", "integrations:readonly"],
    any_permission = ["integrations:integration:view"]
)]
#[derive(Clone)]
pub struct GetIntegrationsSpeechTtsEngine {
    #[path]
    pub engine_id: String,
    #[query(default = false)]
    pub include_voices: Option<bool>,
}

/// List an integration speech TTS engine's voices.
#[operation(
    method = GET,
    path = "/api/v2/integrations/speech/tts/engines/{engineId}/voices",
    output = models::TtsVoiceEntityListing,
    areas = ["integrations"],
    scopes = ["integrations", "integrations:readonly"],
    any_permission = ["integrations:integration:view"],
    paging(
        item = models::TtsVoiceEntity,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetIntegrationsSpeechTtsEngineVoices {
    #[path]
    pub engine_id: String,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
}

/// Get an integration speech TTS engine's voice.
#[operation(
    method = GET,
    path = "/api/v2/integrations/speech/tts/engines/{engineId}/voices/{voiceId}",
    output = models::TtsVoiceEntity,
    areas = ["integrations"],
    scopes = ["integrations", "integrations:readonly"],
    any_permission = ["integrations:integration:view"]
)]
#[derive(Clone)]
pub struct GetIntegrationsSpeechTtsEngineVoice {
    #[path]
    pub engine_id: String,
    #[path]
    pub voice_id: String,
}

/// Get integration speech TTS settings.
#[operation(
    method = GET,
    path = "/api/v2/integrations/speech/tts/settings",
    output = models::TtsSettings,
    areas = ["integrations"],
    scopes = ["integrations", "integrations:readonly"],
    any_permission = ["integrations:integration:view"]
)]
#[derive(Clone)]
pub struct GetIntegrationsSpeechTtsSettings {}

/// Replace integration speech TTS settings.
#[operation(
    method = PUT,
    path = "/api/v2/integrations/speech/tts/settings",
    output = models::TtsSettings,
    areas = ["integrations"],
    scopes = ["integrations"],
    any_permission = ["integrations:integration:edit"]
)]
#[derive(Clone)]
pub struct PutIntegrationsSpeechTtsSettings {
    #[body]
    pub body: Payload<models::TtsSettings>,
}
