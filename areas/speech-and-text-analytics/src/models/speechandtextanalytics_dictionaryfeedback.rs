// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct DictionaryFeedback {
    #[field(read_only)]
    pub id: Field<String>,
    pub boost_value: Field<Decimal>,
    #[field(read_only)]
    pub created_by: Field<Box<models::UserReference>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    #[field(required)]
    pub dialect: Field<String>,
    pub display_as: Field<String>,
    pub example_phrases: Field<Vec<models::DictionaryFeedbackExamplePhrase>>,
    #[field(read_only)]
    pub invalid_reason: Field<String>,
    #[field(read_only)]
    pub modified_by: Field<Box<models::UserReference>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub sounds_like: Field<Vec<String>>,
    #[field(read_only)]
    pub source: Field<Open<enums::DictionaryFeedbackSource>>,
    #[field(read_only)]
    pub status: Field<Open<enums::DictionaryFeedbackStatus>>,
    #[field(required)]
    pub term: Field<String>,
    pub transcription_engine: Field<Open<enums::DictionaryFeedbackTranscriptionEngine>>,
}

#[model]
pub struct DictionaryFeedbackEntityListing {
    pub entities: Field<Vec<models::ListedDictionaryFeedback>>,
    pub next_uri: Field<String>,
    pub page_count: Field<i64>,
    pub page_size: Field<i64>,
    pub self_uri: Field<String>,
    pub total: Field<i64>,
}

#[model]
pub struct DictionaryFeedbackExamplePhrase {
    #[field(required)]
    pub phrase: Field<String>,
    pub source: Field<Open<enums::DictionaryFeedbackExamplePhraseSource>>,
}

#[model]
pub struct ListedDictionaryFeedback {
    #[field(read_only)]
    pub id: Field<String>,
    pub boost_value: Field<Decimal>,
    #[field(read_only)]
    pub created_by: Field<Box<models::UserReference>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    #[field(required)]
    pub dialect: Field<String>,
    pub display_as: Field<String>,
    #[field(read_only)]
    pub invalid_reason: Field<String>,
    #[field(read_only)]
    pub modified_by: Field<Box<models::UserReference>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub source: Field<Open<enums::ListedDictionaryFeedbackSource>>,
    #[field(read_only)]
    pub status: Field<Open<enums::ListedDictionaryFeedbackStatus>>,
    #[field(required)]
    pub term: Field<String>,
    pub transcription_engine: Field<Open<enums::ListedDictionaryFeedbackTranscriptionEngine>>,
}
