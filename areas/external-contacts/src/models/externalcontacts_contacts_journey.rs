// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Timestamp, model};

use crate::models;

#[model]
pub struct SegmentAssignment {
    #[field(required)]
    pub date_assigned: Field<Timestamp>,
    #[field(required)]
    pub date_for_unassignment: Field<Timestamp>,
    #[field(required)]
    pub external_contact: Field<Box<models::AddressableEntityRef>>,
    #[field(required)]
    pub segment: Field<Box<models::SegmentAssignmentSegment>>,
    pub session: Field<Box<models::SegmentAssignmentSession>>,
}

#[model]
pub struct SegmentAssignmentListing {
    pub entities: Field<Vec<models::SegmentAssignment>>,
}

#[model]
pub struct SegmentAssignmentSegment {
    #[field(required)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct SegmentAssignmentSession {
    #[field(required)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub r#type: Field<String>,
}

#[model]
pub struct SegmentAssignments {
    #[field(required)]
    pub segments: Field<Vec<models::SegmentForAssignment>>,
}

#[model]
pub struct SegmentForAssignment {
    #[field(required)]
    pub id: Field<String>,
}

#[model]
pub struct SegmentForUnassignment {
    #[field(required)]
    pub id: Field<String>,
}

#[model]
pub struct SegmentUnassignments {
    #[field(required)]
    pub segments: Field<Vec<models::SegmentForUnassignment>>,
}

#[model]
pub struct SessionListing {
    pub entities: Field<Vec<models::Session>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct UnprocessedSegmentAssignments {
    pub assign: Field<Box<models::SegmentAssignments>>,
    #[field(required)]
    pub count: Field<i64>,
    pub unassign: Field<Box<models::SegmentUnassignments>>,
}

#[model]
pub struct UpdateSegmentAssignmentRequest {
    pub assign: Field<Box<models::SegmentAssignments>>,
    pub unassign: Field<Box<models::SegmentUnassignments>>,
}

#[model]
pub struct UpdateSegmentAssignmentResponse {
    #[field(required)]
    pub unprocessed_items: Field<Box<models::UnprocessedSegmentAssignments>>,
}
