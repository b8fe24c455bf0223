// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct AuditQueryResponse {}

#[model]
pub struct ClonedUser {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub trustor: Field<Box<models::DomainEntityRef>>,
}

#[model]
pub struct ClonedUserEntityListing {
    pub entities: Field<Vec<models::ClonedUser>>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
    pub total: Field<i64>,
}

#[model]
pub struct Facet {
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub r#type: Field<String>,
}

#[model]
pub struct Filter {
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub operator: Field<String>,
    #[field(required)]
    pub r#type: Field<String>,
    #[field(required)]
    pub values: Field<Vec<String>>,
}

#[model]
pub struct TrustCreate {
    pub date_expired: Field<Timestamp>,
    #[field(required)]
    pub enabled: Field<bool>,
    pub groups: Field<Vec<models::TrustMemberCreate>>,
    pub pairing_id: Field<String>,
    pub users: Field<Vec<models::TrustMemberCreate>>,
}

#[model]
pub struct TrustEntityListing {
    pub entities: Field<Vec<models::Trustee>>,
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
pub struct TrustGroupEntityListing {
    pub entities: Field<Vec<models::TrustGroup>>,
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
pub struct TrustMemberCreate {
    #[field(required)]
    pub id: Field<String>,
    pub role_divisions: Field<Box<models::RoleDivisionGrants>>,
    pub role_ids: Field<Vec<String>>,
}

#[model]
pub struct TrustUpdate {
    pub date_expired: Field<Timestamp>,
    #[field(required)]
    pub enabled: Field<bool>,
}

#[model]
pub struct TrustUser {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub acd_auto_answer: Field<bool>,
    pub addresses: Field<Vec<models::Contact>>,
    #[field(read_only)]
    pub authorization: Field<Box<models::UserAuthorization>>,
    pub biography: Field<Box<models::Biography>>,
    pub certifications: Field<Vec<String>>,
    pub chat: Field<Box<models::Chat>>,
    #[field(read_only)]
    pub conversation_summary: Field<Box<models::UserConversationSummary>>,
    #[field(read_only)]
    pub date_last_login: Field<Timestamp>,
    #[field(read_only)]
    pub date_welcome_sent: Field<Timestamp>,
    pub department: Field<String>,
    pub division: Field<Box<models::Division>>,
    pub email: Field<String>,
    pub employer_info: Field<Box<models::EmployerInfo>>,
    #[field(read_only)]
    pub geolocation: Field<Box<models::Geolocation>>,
    #[field(read_only)]
    pub groups: Field<Vec<models::Group>>,
    pub images: Field<Vec<models::Image>>,
    #[field(read_only)]
    pub integration_presence: Field<Box<models::UserPresence>>,
    #[field(read_only)]
    pub language_preference: Field<String>,
    #[field(read_only)]
    pub languages: Field<Vec<models::UserRoutingLanguage>>,
    pub last_token_issued: Field<Box<models::OAuthLastTokenIssued>>,
    #[field(read_only)]
    pub locations: Field<Vec<models::Location>>,
    pub manager: Field<Box<models::User>>,
    #[field(read_only)]
    pub out_of_office: Field<Box<models::OutOfOffice>>,
    pub preferred_name: Field<String>,
    #[field(read_only)]
    pub presence: Field<Box<models::UserPresence>>,
    #[field(read_only)]
    pub primary_contact_info: Field<Vec<models::Contact>>,
    #[field(read_only)]
    pub profile_skills: Field<Vec<String>>,
    #[field(read_only)]
    pub routing_status: Field<Box<models::RoutingStatus>>,
    #[field(read_only)]
    pub skills: Field<Vec<models::UserRoutingSkill>>,
    #[field(read_only)]
    pub state: Field<Open<enums::TrustUserState>>,
    #[field(read_only)]
    pub station: Field<Box<models::UserStations>>,
    #[field(read_only)]
    pub team: Field<Box<models::Team>>,
    pub title: Field<String>,
    pub trust_user_details: Field<Box<models::TrustUserDetails>>,
    pub username: Field<String>,
    #[field(required)]
    pub version: Field<i64>,
    #[field(read_only)]
    pub work_plan_bid_ranks: Field<Box<models::WorkPlanBidRanks>>,
}

#[model]
pub struct TrustUserDetails {
    #[field(read_only)]
    pub created_by: Field<Box<models::OrgUser>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
}

#[model]
pub struct TrustUserEntityListing {
    pub entities: Field<Vec<models::TrustUser>>,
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
pub struct Trustee {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub created_by: Field<Box<models::OrgUser>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    pub date_expired: Field<Timestamp>,
    #[field(required)]
    pub enabled: Field<bool>,
    pub has_full_access: Field<bool>,
    pub is_trusted_user: Field<bool>,
    #[field(read_only)]
    pub organization: Field<Box<models::Organization>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub uses_default_role: Field<bool>,
}

#[model]
pub struct TrusteeAuditQueryRequest {
    pub end_date: Field<Timestamp>,
    pub facets: Field<Vec<models::Facet>>,
    pub filters: Field<Vec<models::Filter>>,
    pub query_phrase: Field<String>,
    pub start_date: Field<Timestamp>,
    #[field(required)]
    pub trustee_organization_ids: Field<Vec<String>>,
    #[field(required)]
    pub trustee_user_ids: Field<Vec<String>>,
}

#[model]
pub struct TrusteeReferenceList {
    pub entities: Field<Vec<models::AddressableEntityRef>>,
}
