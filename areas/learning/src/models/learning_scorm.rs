// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Map, Open, model};

use crate::enums;

#[model]
pub struct LearningScormResponse {
    #[field(read_only)]
    pub id: Field<String>,
    pub error_code: Field<String>,
    pub error_message: Field<String>,
    pub percentage_unpacked: Field<Decimal>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub status: Field<Open<enums::LearningScormResponseStatus>>,
}

#[model]
pub struct LearningScormUploadRequest {
    #[field(required)]
    pub content_md5: Field<String>,
}

#[model]
pub struct LearningScormUploadResponse {
    #[field(read_only)]
    pub id: Field<String>,
    pub headers: Field<Map<String>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub status: Field<Open<enums::LearningScormUploadResponseStatus>>,
    pub upload_url: Field<String>,
}
