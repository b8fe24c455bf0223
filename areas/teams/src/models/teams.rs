// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, model};

use crate::{enums, models};

#[model]
pub struct TeamAddMemberFailure {
    pub id: Field<String>,
    #[field(read_only)]
    pub reason: Field<Open<enums::TeamAddMemberFailureReason>>,
}

#[model]
pub struct TeamEntityListing {
    pub entities: Field<Vec<models::Team>>,
    #[field(format = "uri")]
    pub next_uri: Field<String>,
    #[field(format = "uri")]
    pub previous_uri: Field<String>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct TeamMemberAddListingResponse {
    pub entities: Field<Vec<models::UserReference>>,
    #[field(read_only)]
    pub failures: Field<Vec<models::TeamAddMemberFailure>>,
}

#[model]
pub struct TeamMemberEntityListing {
    pub entities: Field<Vec<models::UserReferenceWithName>>,
    #[field(format = "uri")]
    pub next_uri: Field<String>,
    #[field(format = "uri")]
    pub previous_uri: Field<String>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct TeamMembers {
    #[field(required)]
    pub member_ids: Field<Vec<String>>,
}
