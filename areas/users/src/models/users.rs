// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, model};

use crate::{enums, models};

#[model]
pub struct CreateUser {
    #[field(required)]
    pub name: Field<String>,
    pub addresses: Field<Vec<models::Contact>>,
    pub department: Field<String>,
    #[field(required)]
    pub division_id: Field<String>,
    #[field(required)]
    pub email: Field<String>,
    pub password: Field<String>,
    pub state: Field<Open<enums::CreateUserState>>,
    pub title: Field<String>,
}

#[model]
pub struct UpdateUser {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub acd_auto_answer: Field<bool>,
    pub addresses: Field<Vec<models::Contact>>,
    pub biography: Field<Box<models::Biography>>,
    pub certifications: Field<Vec<String>>,
    pub chat: Field<Box<models::Chat>>,
    pub department: Field<String>,
    pub email: Field<String>,
    pub employer_info: Field<Box<models::EmployerInfo>>,
    pub groups: Field<Vec<models::Group>>,
    pub images: Field<Vec<models::Image>>,
    pub locations: Field<Vec<models::Location>>,
    pub manager: Field<String>,
    pub preferred_name: Field<String>,
    #[field(read_only)]
    pub primary_contact_info: Field<Vec<models::Contact>>,
    pub profile_skills: Field<Vec<String>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub state: Field<Open<enums::UpdateUserState>>,
    pub title: Field<String>,
    pub username: Field<String>,
    #[field(required)]
    pub version: Field<i64>,
}
