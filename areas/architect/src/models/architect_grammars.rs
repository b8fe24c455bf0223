// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct Grammar {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub description: Field<String>,
    #[field(read_only)]
    pub languages: Field<Vec<models::GrammarLanguage>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct GrammarFileUploadRequest {
    pub file_type: Field<Open<enums::GrammarFileUploadRequestFileType>>,
}

#[model]
pub struct GrammarLanguage {
    #[field(read_only)]
    pub id: Field<String>,
    pub dtmf_file_metadata: Field<Box<models::GrammarLanguageFileMetadata>>,
    #[field(read_only)]
    pub dtmf_file_url: Field<String>,
    pub grammar_id: Field<String>,
    pub language: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub voice_file_metadata: Field<Box<models::GrammarLanguageFileMetadata>>,
    #[field(read_only)]
    pub voice_file_url: Field<String>,
}

#[model]
pub struct GrammarLanguageFileMetadata {
    pub date_uploaded: Field<Timestamp>,
    pub file_name: Field<String>,
    pub file_size_bytes: Field<i64>,
    pub file_type: Field<Open<enums::GrammarLanguageFileMetadataFileType>>,
}

#[model]
pub struct GrammarLanguageUpdate {
    pub dtmf_file_metadata: Field<Box<models::GrammarLanguageFileMetadata>>,
    pub voice_file_metadata: Field<Box<models::GrammarLanguageFileMetadata>>,
}

#[model]
pub struct GrammarListing {
    pub entities: Field<Vec<models::Grammar>>,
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
