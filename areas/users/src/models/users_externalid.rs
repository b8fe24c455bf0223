// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

#[model]
pub struct UserExternalIdentifier {
    #[field(required)]
    pub authority_name: Field<String>,
    #[field(required)]
    pub external_key: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}
