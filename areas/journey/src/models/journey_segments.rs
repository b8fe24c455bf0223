// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct ExternalSegment {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub source: Field<Open<enums::ExternalSegmentSource>>,
}

#[model]
pub struct JourneySegment {
    #[field(required)]
    pub id: Field<String>,
    pub assignment_expiration_days: Field<i64>,
    #[field(required)]
    pub color: Field<String>,
    #[field(required)]
    pub context: Field<Box<models::Context>>,
    #[field(required)]
    pub created_date: Field<Timestamp>,
    pub description: Field<String>,
    #[field(required)]
    pub display_name: Field<String>,
    pub external_segment: Field<Box<models::ExternalSegment>>,
    #[field(required)]
    pub is_active: Field<bool>,
    #[field(required)]
    pub journey: Field<Box<models::Journey>>,
    #[field(required)]
    pub modified_date: Field<Timestamp>,
    #[field(required)]
    pub scope: Field<Open<enums::JourneySegmentScope>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub should_display_to_agent: Field<bool>,
    #[field(required)]
    pub version: Field<i64>,
}

#[model]
pub struct JourneySegmentRequest {
    pub assignment_expiration_days: Field<i64>,
    pub color: Field<String>,
    pub context: Field<Box<models::RequestContext>>,
    pub description: Field<String>,
    #[field(required)]
    pub display_name: Field<String>,
    pub external_segment: Field<Box<models::RequestExternalSegment>>,
    pub is_active: Field<bool>,
    pub journey: Field<Box<models::RequestJourney>>,
    pub should_display_to_agent: Field<bool>,
    pub version: Field<i64>,
}

#[model]
pub struct PatchExternalSegment {
    pub name: Field<String>,
}

#[model]
pub struct PatchSegment {
    pub assignment_expiration_days: Field<i64>,
    pub color: Field<String>,
    pub context: Field<Box<models::PatchContext>>,
    pub description: Field<String>,
    pub display_name: Field<String>,
    pub external_segment: Field<Box<models::PatchExternalSegment>>,
    pub is_active: Field<bool>,
    pub journey: Field<Box<models::PatchJourney>>,
    pub should_display_to_agent: Field<bool>,
    pub version: Field<i64>,
}

#[model]
pub struct RequestExternalSegment {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub source: Field<Open<enums::RequestExternalSegmentSource>>,
}

#[model]
pub struct SegmentListing {
    pub entities: Field<Vec<models::JourneySegment>>,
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
