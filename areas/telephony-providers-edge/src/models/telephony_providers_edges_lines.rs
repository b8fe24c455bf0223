// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Json, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct Line {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(read_only)]
    pub created_by: Field<String>,
    #[field(read_only)]
    pub created_by_app: Field<String>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    pub default_for_user: Field<Box<models::DomainEntityRef>>,
    pub description: Field<String>,
    pub division: Field<Box<models::Division>>,
    pub edge_group: Field<Box<models::DomainEntityRef>>,
    pub line_base_settings: Field<Box<models::DomainEntityRef>>,
    pub logged_in_user: Field<Box<models::DomainEntityRef>>,
    #[field(read_only)]
    pub modified_by: Field<String>,
    #[field(read_only)]
    pub modified_by_app: Field<String>,
    pub primary_edge: Field<Box<models::Edge>>,
    pub properties: Field<Map<Json>>,
    pub secondary_edge: Field<Box<models::Edge>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub site: Field<Box<models::DomainEntityRef>>,
    #[field(read_only)]
    pub state: Field<Open<enums::LineState>>,
    pub template: Field<Box<models::DomainEntityRef>>,
    pub version: Field<i64>,
}

#[model]
pub struct LineEntityListing {
    pub entities: Field<Vec<models::Line>>,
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
    pub total_number_of_entities: Field<i64>,
}
