// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct Adjacents {
    pub direct_reports: Field<Vec<models::User>>,
    pub siblings: Field<Vec<models::User>>,
    pub superiors: Field<Vec<models::User>>,
}

#[model]
pub struct ChangeMyPasswordRequest {
    #[field(required)]
    pub new_password: Field<String>,
    #[field(required)]
    pub old_password: Field<String>,
}

#[model]
pub struct FieldConfigs {
    pub group: Field<Box<models::FieldConfig>>,
    pub org: Field<Box<models::FieldConfig>>,
    pub person: Field<Box<models::FieldConfig>>,
}

#[model]
pub struct UserMe {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub acd_auto_answer: Field<bool>,
    pub addresses: Field<Vec<models::Contact>>,
    #[field(read_only)]
    pub adjacents: Field<Box<models::Adjacents>>,
    #[field(read_only)]
    pub authorization: Field<Box<models::UserAuthorization>>,
    #[field(read_only)]
    pub auto_answer_settings: Field<Box<models::AutoAnswerSettings>>,
    pub biography: Field<Box<models::Biography>>,
    pub certifications: Field<Vec<String>>,
    pub chat: Field<Box<models::Chat>>,
    #[field(read_only)]
    pub conversation_summary: Field<Box<models::UserConversationSummary>>,
    #[field(read_only)]
    pub date: Field<Box<models::ServerDate>>,
    #[field(read_only)]
    pub date_last_login: Field<Timestamp>,
    #[field(read_only)]
    pub date_welcome_sent: Field<Timestamp>,
    pub department: Field<String>,
    #[field(read_only)]
    pub direct_reports: Field<Vec<models::User>>,
    pub division: Field<Box<models::Division>>,
    #[field(read_only)]
    pub divisioned_presence_definitions: Field<Vec<models::OrganizationPresenceDefinition>>,
    pub email: Field<String>,
    pub employer_info: Field<Box<models::EmployerInfo>>,
    #[field(read_only)]
    pub favorites: Field<Vec<models::User>>,
    #[field(read_only)]
    pub field_configs: Field<Box<models::FieldConfigs>>,
    #[field(read_only)]
    pub geolocation: Field<Box<models::Geolocation>>,
    #[field(read_only)]
    pub geolocation_settings: Field<Box<models::GeolocationSettings>>,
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
    pub location_definitions: Field<Vec<models::LocationDefinition>>,
    #[field(read_only)]
    pub locations: Field<Vec<models::Location>>,
    pub manager: Field<Box<models::User>>,
    #[field(read_only)]
    pub org_authorization: Field<Vec<models::DomainOrganizationRole>>,
    #[field(read_only)]
    pub org_products: Field<Vec<models::DomainOrganizationProduct>>,
    #[field(read_only)]
    pub organization: Field<Box<models::Organization>>,
    #[field(read_only)]
    pub out_of_office: Field<Box<models::OutOfOffice>>,
    pub preferred_name: Field<String>,
    #[field(read_only)]
    pub presence: Field<Box<models::UserPresence>>,
    #[field(read_only)]
    pub presence_definitions: Field<Vec<models::OrganizationPresence>>,
    #[field(read_only)]
    pub primary_contact_info: Field<Vec<models::Contact>>,
    #[field(read_only)]
    pub profile_skills: Field<Vec<String>>,
    #[field(read_only)]
    pub routing_skills: Field<Vec<models::RoutingSkill>>,
    #[field(read_only)]
    pub routing_status: Field<Box<models::RoutingStatus>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub skills: Field<Vec<models::UserRoutingSkill>>,
    #[field(read_only)]
    pub state: Field<Open<enums::UserMeState>>,
    #[field(read_only)]
    pub station: Field<Box<models::UserStations>>,
    #[field(read_only)]
    pub superiors: Field<Vec<models::User>>,
    #[field(read_only)]
    pub team: Field<Box<models::Team>>,
    pub title: Field<String>,
    #[field(read_only)]
    pub token: Field<Box<models::TokenInfo>>,
    #[field(read_only)]
    pub trustors: Field<Vec<models::Trustor>>,
    pub username: Field<String>,
    #[field(required)]
    pub version: Field<i64>,
    #[field(read_only)]
    pub work_plan_bid_ranks: Field<Box<models::WorkPlanBidRanks>>,
}
