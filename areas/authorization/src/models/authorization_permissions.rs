// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, model};

use crate::models;

#[model]
pub struct DomainPermission {
    pub action: Field<String>,
    pub allows_conditions: Field<bool>,
    pub division_aware: Field<bool>,
    pub domain: Field<String>,
    pub entity_type: Field<String>,
    pub label: Field<String>,
}

#[model]
pub struct DomainPermissionCollection {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub domain: Field<String>,
    pub permission_map: Field<Map<Vec<models::DomainPermission>>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct PermissionCollectionEntityListing {
    pub entities: Field<Vec<models::DomainPermissionCollection>>,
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
