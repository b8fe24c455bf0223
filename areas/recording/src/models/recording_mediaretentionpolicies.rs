// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Timestamp, model};

use crate::models;

#[model]
pub struct PolicyCreate {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub actions: Field<Box<models::PolicyActions>>,
    pub conditions: Field<Box<models::PolicyConditions>>,
    pub created_date: Field<Timestamp>,
    pub description: Field<String>,
    pub enabled: Field<bool>,
    pub media_policies: Field<Box<models::MediaPolicies>>,
    pub modified_date: Field<Timestamp>,
    pub order: Field<i64>,
    pub policy_errors: Field<Box<models::PolicyErrors>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct PolicyUpdate {
    pub enabled: Field<bool>,
}
