// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct Reaction {
    pub name: Field<String>,
    pub data: Field<String>,
    #[field(required)]
    pub reaction_type: Field<Open<enums::ReactionReactionType>>,
}

#[model]
pub struct ResponseSet {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub amd_speech_distinguish_enabled: Field<bool>,
    pub beep_detection_enabled: Field<bool>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    pub live_speaker_detection_mode: Field<Open<enums::ResponseSetLiveSpeakerDetectionMode>>,
    #[field(required)]
    pub responses: Field<Map<models::Reaction>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub version: Field<i64>,
}

#[model]
pub struct ResponseSetEntityListing {
    pub entities: Field<Vec<models::ResponseSet>>,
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
