// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

use crate::models;

#[model]
pub struct UpdateVerifierRequest {
    pub name: Field<String>,
    pub default: Field<bool>,
    pub enabled: Field<bool>,
}

#[model]
pub struct Verifier {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub default: Field<bool>,
    pub enabled: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct VerifierEntityListing {
    pub entities: Field<Vec<models::Verifier>>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
    pub total: Field<i64>,
}
