// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct UserExpands {
    #[field(read_only)]
    pub authorization: Field<Box<models::UserAuthorization>>,
    #[field(read_only)]
    pub conversation_summary: Field<Box<models::UserConversationSummary>>,
    #[field(read_only)]
    pub geolocation: Field<Box<models::Geolocation>>,
    #[field(read_only)]
    pub integration_presence: Field<Box<models::UserPresence>>,
    #[field(read_only)]
    pub out_of_office: Field<Box<models::OutOfOffice>>,
    #[field(read_only)]
    pub presence: Field<Box<models::UserPresence>>,
    #[field(read_only)]
    pub routing_status: Field<Box<models::RoutingStatus>>,
    #[field(read_only)]
    pub station: Field<Box<models::UserStations>>,
}

#[model]
pub struct UserProfile {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    #[field(read_only)]
    pub expands: Field<Box<models::UserExpands>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub state: Field<Open<enums::UserProfileState>>,
    #[field(required)]
    pub version: Field<i64>,
}

#[model]
pub struct UserProfileEntityListing {
    pub entities: Field<Vec<models::UserProfile>>,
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
