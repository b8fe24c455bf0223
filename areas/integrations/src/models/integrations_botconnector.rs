// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, model};

use crate::models;

#[model]
pub struct BotConnectorBot {
    #[field(required)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only)]
    pub bot_composite_tag: Field<String>,
    pub description: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub versions: Field<Vec<models::BotConnectorBotVersion>>,
}

#[model]
pub struct BotConnectorBotSummaryEntityListing {
    pub entities: Field<Vec<models::BotSummary>>,
    #[field(format = "uri")]
    pub first_uri: Field<String>,
    #[field(format = "uri")]
    pub last_uri: Field<String>,
    #[field(format = "uri")]
    pub next_uri: Field<String>,
    pub page_count: Field<i64>,
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    #[field(format = "uri")]
    pub previous_uri: Field<String>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
    pub total: Field<i64>,
}

#[model]
pub struct BotConnectorBotVersion {
    #[field(required)]
    pub intents: Field<Vec<models::BotIntent>>,
    #[field(required)]
    pub supported_languages: Field<Vec<String>>,
    #[field(required)]
    pub version: Field<String>,
}

#[model]
pub struct BotConnectorBotVersionSummaryEntityListing {
    pub entities: Field<Vec<models::BotVersionSummary>>,
    #[field(format = "uri")]
    pub first_uri: Field<String>,
    #[field(format = "uri")]
    pub last_uri: Field<String>,
    #[field(format = "uri")]
    pub next_uri: Field<String>,
    pub page_count: Field<i64>,
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    #[field(format = "uri")]
    pub previous_uri: Field<String>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
    pub total: Field<i64>,
}

#[model]
pub struct BotIntent {
    #[field(required)]
    pub name: Field<String>,
    pub slots: Field<Map<models::BotSlot>>,
}

#[model]
pub struct BotList {
    #[field(required)]
    pub chat_bots: Field<Vec<models::BotConnectorBot>>,
}

#[model]
pub struct BotSlot {
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub r#type: Field<String>,
}

#[model]
pub struct BotSummary {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(read_only)]
    pub bot_composite_tag: Field<String>,
    pub description: Field<String>,
}

#[model]
pub struct BotVersionSummary {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(read_only)]
    pub bot_composite_tag: Field<String>,
    pub description: Field<String>,
    #[field(required)]
    pub version: Field<String>,
}
