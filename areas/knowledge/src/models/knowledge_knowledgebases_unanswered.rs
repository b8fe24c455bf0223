// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

use crate::models;

#[model]
pub struct KnowledgeGroupStatistics {
    pub total_phrase_hit_count: Field<i64>,
    pub unlinked_phrase_count: Field<i64>,
    pub unlinked_phrase_hit_count: Field<i64>,
}

#[model]
pub struct PhraseAssociations {
    #[field(required)]
    pub document_id: Field<String>,
    #[field(required)]
    pub phrase_id: Field<String>,
}

#[model]
pub struct UnansweredGroup {
    #[field(read_only)]
    pub id: Field<String>,
    pub label: Field<String>,
    pub phrase_groups: Field<Vec<models::UnansweredPhraseGroup>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub statistics: Field<Box<models::KnowledgeGroupStatistics>>,
    pub suggested_documents: Field<Vec<models::UnansweredGroupSuggestedDocument>>,
}

#[model]
pub struct UnansweredGroupSuggestedDocument {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct UnansweredGroups {
    pub entities: Field<Vec<models::UnansweredGroup>>,
}

#[model]
pub struct UnansweredPhrase {
    pub id: Field<String>,
    pub text: Field<String>,
    pub unlinked_phrase_hit_count: Field<i64>,
}

#[model]
pub struct UnansweredPhraseGroup {
    #[field(read_only)]
    pub id: Field<String>,
    pub label: Field<String>,
    pub phrases: Field<Vec<models::UnansweredPhrase>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub unlinked_phrase_count: Field<i64>,
    pub unlinked_phrase_hit_count: Field<i64>,
}

#[model]
pub struct UnansweredPhraseGroupPatchRequestBody {
    #[field(format = "date")]
    pub date_end: Field<String>,
    #[field(format = "date")]
    pub date_start: Field<String>,
    #[field(required)]
    pub phrase_associations: Field<Vec<models::PhraseAssociations>>,
}

#[model]
pub struct UnansweredPhraseGroupUpdateResponse {
    pub group: Field<Box<models::UnansweredGroup>>,
    pub phrase_associations: Field<Vec<models::PhraseAssociations>>,
}
