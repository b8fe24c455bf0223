// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, Timestamp, model};

use crate::models;

#[model]
pub struct AuthzDivision {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(required)]
    pub description: Field<String>,
    #[field(read_only)]
    pub home_division: Field<bool>,
    #[field(read_only)]
    pub object_counts: Field<Map<i64>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct AuthzDivisionCursorListing {
    pub entities: Field<Vec<models::AuthzDivision>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct AuthzDivisionEntityListing {
    pub entities: Field<Vec<models::AuthzDivision>>,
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
pub struct AuthzDivisionGrantEntityListing {
    pub entities: Field<Vec<models::AuthzGrant>>,
    pub page_count: Field<i64>,
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    pub total: Field<i64>,
}

#[model]
pub struct AuthzGrant {
    pub division: Field<Box<models::AuthzDivision>>,
    pub grant_made_at: Field<Timestamp>,
    pub role: Field<Box<models::AuthzGrantRole>>,
    pub subject_id: Field<String>,
}

#[model]
pub struct AuthzGrantPolicy {
    #[field(unique_items)]
    pub actions: Field<Vec<String>>,
    pub condition: Field<String>,
    pub domain: Field<String>,
    pub entity_name: Field<String>,
}

#[model]
pub struct AuthzGrantRole {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub default: Field<bool>,
    pub description: Field<String>,
    pub policies: Field<Vec<models::AuthzGrantPolicy>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}
