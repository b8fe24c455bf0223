// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct Article {
    #[field(read_only)]
    pub confidence: Field<Decimal>,
    #[field(read_only)]
    pub metadata: Field<Map<models::MetadataAttribute>>,
    #[field(read_only)]
    pub snippets: Field<Vec<String>>,
    #[field(read_only)]
    pub title: Field<String>,
    #[field(read_only)]
    pub uri: Field<String>,
    #[field(read_only)]
    pub variations: Field<Vec<models::AddressableEntityRef>>,
    #[field(read_only)]
    pub version: Field<Box<models::AddressableEntityRef>>,
}

#[model]
pub struct Faq {
    #[field(read_only)]
    pub answer: Field<String>,
    #[field(read_only)]
    pub confidence: Field<Decimal>,
    #[field(read_only)]
    pub document_display_name: Field<String>,
    #[field(read_only)]
    pub document_url: Field<String>,
    #[field(read_only)]
    pub question: Field<String>,
    #[field(read_only)]
    pub source_uri: Field<String>,
}

#[model]
pub struct Feedback {
    #[field(required)]
    pub relevance: Field<Open<enums::FeedbackRelevance>>,
    #[field(required)]
    pub suggestion_id: Field<String>,
    pub user_provided: Field<bool>,
}

#[model]
pub struct MetadataAttribute {
    #[field(read_only)]
    pub value: Field<String>,
}

#[model]
pub struct Suggestion {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub answer_record_id: Field<String>,
    #[field(read_only)]
    pub article: Field<Box<models::Article>>,
    #[field(read_only)]
    pub assistant: Field<Box<models::AddressableEntityRef>>,
    #[field(read_only)]
    pub canned_response: Field<Box<models::SuggestionCannedResponse>>,
    #[field(read_only)]
    pub context: Field<Box<models::SuggestionContext>>,
    #[field(read_only)]
    pub conversation: Field<Box<models::AddressableEntityRef>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub faq: Field<Box<models::Faq>>,
    #[field(read_only)]
    pub knowledge_article: Field<Box<models::SuggestionKnowledgeArticle>>,
    #[field(read_only)]
    pub knowledge_search: Field<Box<models::SuggestionKnowledgeSearch>>,
    #[field(read_only)]
    pub script: Field<Box<models::SuggestionScript>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub state: Field<Open<enums::SuggestionState>>,
    #[field(read_only)]
    pub trigger_type: Field<Open<enums::SuggestionTriggerType>>,
    #[field(read_only)]
    pub r#type: Field<Open<enums::SuggestionType>>,
}

#[model]
pub struct SuggestionCannedResponse {
    #[field(read_only)]
    pub library: Field<Box<models::AddressableEntityRef>>,
    #[field(read_only)]
    pub response: Field<Box<models::AddressableEntityRef>>,
}

#[model]
pub struct SuggestionContext {
    #[field(read_only)]
    pub external_contact: Field<Box<models::AddressableEntityRef>>,
    #[field(read_only)]
    pub media_type: Field<Open<enums::SuggestionContextMediaType>>,
    #[field(read_only)]
    pub message: Field<Box<models::AddressableEntityRef>>,
    #[field(read_only)]
    pub query_statement: Field<String>,
    #[field(read_only)]
    pub queue: Field<Box<models::AddressableEntityRef>>,
    #[field(read_only)]
    pub user: Field<Box<models::UserReference>>,
    #[field(read_only)]
    pub utterance: Field<Box<models::Entity>>,
}

#[model]
pub struct SuggestionEngagement {
    #[field(required)]
    pub engagement_type: Field<Open<enums::SuggestionEngagementEngagementType>>,
    pub feedback: Field<Box<models::SuggestionFeedback>>,
}

#[model]
pub struct SuggestionFeedback {
    #[field(required)]
    pub rating: Field<Open<enums::SuggestionFeedbackRating>>,
}

#[model]
pub struct SuggestionKnowledgeAnswer {
    #[field(read_only)]
    pub answer: Field<String>,
    #[field(read_only)]
    pub end_index: Field<i64>,
    #[field(read_only)]
    pub start_index: Field<i64>,
}

#[model]
pub struct SuggestionKnowledgeArticle {
    #[field(read_only)]
    pub document: Field<Box<models::AddressableEntityRef>>,
    #[field(read_only)]
    pub knowledge_answer: Field<Box<models::SuggestionKnowledgeAnswer>>,
    #[field(read_only)]
    pub snippets: Field<Vec<String>>,
    #[field(read_only)]
    pub title: Field<String>,
    #[field(read_only)]
    pub variations: Field<Vec<models::AddressableEntityRef>>,
    #[field(read_only)]
    pub version: Field<Box<models::AddressableEntityRef>>,
}

#[model]
pub struct SuggestionKnowledgeSearch {
    #[field(read_only)]
    pub confidence: Field<Decimal>,
    #[field(read_only)]
    pub document: Field<Box<models::AddressableEntityRef>>,
    #[field(read_only)]
    pub knowledge_answer: Field<Box<models::SuggestionKnowledgeAnswer>>,
    #[field(read_only)]
    pub search_id: Field<String>,
    #[field(read_only)]
    pub snippets: Field<Vec<String>>,
    #[field(read_only)]
    pub title: Field<String>,
    #[field(read_only)]
    pub variations: Field<Vec<models::AddressableEntityRef>>,
    #[field(read_only)]
    pub version: Field<Box<models::AddressableEntityRef>>,
}

#[model]
pub struct SuggestionListing {
    pub entities: Field<Vec<models::Suggestion>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct SuggestionScript {
    #[field(read_only)]
    pub data: Field<Map<String>>,
    #[field(read_only)]
    pub page: Field<Box<models::AddressableEntityRef>>,
    #[field(read_only)]
    pub script: Field<Box<models::AddressableEntityRef>>,
}
