// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Timestamp, model};

use crate::models;

#[model]
pub struct TrustorAuditQueryRequest {
    pub end_date: Field<Timestamp>,
    pub facets: Field<Vec<models::Facet>>,
    pub filters: Field<Vec<models::Filter>>,
    pub query_phrase: Field<String>,
    pub start_date: Field<Timestamp>,
    #[field(required)]
    pub trustee_user_ids: Field<Vec<String>>,
    #[field(required)]
    pub trustor_organization_id: Field<String>,
}
