// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct DialerContactId {
    pub id: Field<String>,
    pub contact_list_id: Field<String>,
}

#[model]
pub struct GDPRJourneyCustomer {
    pub id: Field<String>,
    pub r#type: Field<String>,
}

#[model]
pub struct GDPRRequest {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(required, read_only)]
    pub created_by: Field<Box<models::DomainEntityRef>>,
    #[field(required, read_only)]
    pub created_date: Field<Timestamp>,
    pub replacement_terms: Field<Vec<models::ReplacementTerm>>,
    #[field(required)]
    pub request_type: Field<Open<enums::GDPRRequestRequestType>>,
    #[field(read_only)]
    pub results_url: Field<String>,
    #[field(read_only)]
    pub results_urls: Field<Vec<String>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required, read_only)]
    pub status: Field<Open<enums::GDPRRequestStatus>>,
    #[field(required)]
    pub subject: Field<Box<models::GDPRSubject>>,
}

#[model]
pub struct GDPRRequestEntityListing {
    pub entities: Field<Vec<models::GDPRRequest>>,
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
pub struct GDPRSubject {
    pub name: Field<String>,
    pub addresses: Field<Vec<String>>,
    pub dialer_contact_id: Field<Box<models::DialerContactId>>,
    pub email_addresses: Field<Vec<String>>,
    pub external_contact_id: Field<String>,
    pub external_id: Field<String>,
    pub journey_customer: Field<Box<models::GDPRJourneyCustomer>>,
    pub phone_numbers: Field<Vec<String>>,
    pub social_handle: Field<Box<models::SocialHandle>>,
    pub user_id: Field<String>,
}

#[model]
pub struct GDPRSubjectEntityListing {
    pub entities: Field<Vec<models::GDPRSubject>>,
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
pub struct ReplacementTerm {
    pub existing_value: Field<String>,
    pub r#type: Field<Open<enums::ReplacementTermType>>,
    pub updated_value: Field<String>,
}

#[model]
pub struct SocialHandle {
    pub r#type: Field<Open<enums::SocialHandleType>>,
    pub value: Field<String>,
}
