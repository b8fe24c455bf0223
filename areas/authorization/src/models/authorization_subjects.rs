// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

use crate::models;

#[model]
pub struct AuthzSubject {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub grants: Field<Vec<models::AuthzGrant>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub version: Field<i64>,
}
