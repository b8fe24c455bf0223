// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct SentimentFeedback {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub created_by: Field<Box<models::AddressableEntityRef>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(required)]
    pub dialect: Field<String>,
    #[field(required)]
    pub feedback_value: Field<Open<enums::SentimentFeedbackFeedbackValue>>,
    #[field(required)]
    pub phrase: Field<String>,
}

#[model]
pub struct SentimentFeedbackEntityListing {
    pub entities: Field<Vec<models::SentimentFeedback>>,
}
