// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct Celebration {
    #[field(read_only)]
    pub id: Field<String>,
    pub created_by: Field<Box<models::UserReference>>,
    pub date_created: Field<Timestamp>,
    pub note: Field<String>,
    pub recipient: Field<Box<models::UserReference>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub source_entity: Field<Box<models::SourceEntity>>,
    pub title: Field<String>,
    pub r#type: Field<Open<enums::CelebrationType>>,
}

#[model]
pub struct CelebrationStateParam {
    pub state: Field<Open<enums::CelebrationStateParamState>>,
}

#[model]
pub struct ContestCompleteData {
    pub anonymization: Field<Open<enums::ContestCompleteDataAnonymization>>,
    #[field(format = "date")]
    pub date_end: Field<String>,
    pub metrics: Field<Vec<models::ContestDataMetrics>>,
    pub prizes: Field<Vec<models::ContestDataPrizes>>,
    pub winners: Field<Vec<models::ContestDataWinners>>,
}

#[model]
pub struct ContestCompleteDataScore {
    pub score: Field<Decimal>,
}

#[model]
pub struct ContestDataMetrics {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub name: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct ContestDataPrizes {
    pub name: Field<String>,
    pub image_id: Field<String>,
    pub tier: Field<i64>,
}

#[model]
pub struct ContestDataWinners {
    pub contest_score: Field<Box<models::ContestCompleteDataScore>>,
    pub tier: Field<i64>,
    pub users: Field<Vec<models::ContestDataWinnersUsers>>,
    pub winners_count: Field<i64>,
}

#[model]
pub struct ContestDataWinnersUsers {
    pub id: Field<String>,
    pub rank: Field<i64>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct CreateRecognition {
    pub context_id: Field<String>,
    pub context_type: Field<Open<enums::CreateRecognitionContextType>>,
    pub note: Field<String>,
    #[field(required)]
    pub recipient_id: Field<String>,
    #[field(required)]
    pub title: Field<String>,
    #[field(required)]
    pub r#type: Field<Open<enums::CreateRecognitionType>>,
}

#[model]
pub struct GetCelebrationListing {
    pub entities: Field<Vec<models::Celebration>>,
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
pub struct Recognition {
    #[field(read_only)]
    pub id: Field<String>,
    pub context_id: Field<String>,
    pub context_type: Field<Open<enums::RecognitionContextType>>,
    pub created_by: Field<Box<models::UserReference>>,
    pub date_acknowledged: Field<Timestamp>,
    pub date_created: Field<Timestamp>,
    pub date_displayed: Field<Timestamp>,
    pub note: Field<String>,
    pub recipient: Field<Box<models::UserReference>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub title: Field<String>,
    pub r#type: Field<Open<enums::RecognitionType>>,
}

#[model]
pub struct RecognitionBase {
    #[field(read_only)]
    pub id: Field<String>,
    pub context_id: Field<String>,
    pub context_type: Field<Open<enums::RecognitionBaseContextType>>,
    pub created_by: Field<Box<models::UserReference>>,
    pub date_created: Field<Timestamp>,
    pub note: Field<String>,
    pub recipient: Field<Box<models::UserReference>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub title: Field<String>,
    pub r#type: Field<Open<enums::RecognitionBaseType>>,
}

#[model]
pub struct Recognitions {
    pub entities: Field<Vec<models::Recognition>>,
    pub page_count: Field<i64>,
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    pub total: Field<i64>,
}

#[model]
pub struct SourceEntity {
    #[field(read_only)]
    pub id: Field<String>,
    pub contest_complete_data: Field<Box<models::ContestCompleteData>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub r#type: Field<Open<enums::SourceEntityType>>,
}
