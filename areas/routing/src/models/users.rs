// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, model};

use crate::models;

#[model]
pub struct UserLanguageEntityListing {
    pub entities: Field<Vec<models::UserRoutingLanguage>>,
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
pub struct UserRoutingLanguagePost {
    #[field(required)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub language_uri: Field<String>,
    #[field(required)]
    pub proficiency: Field<Decimal>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct UserRoutingSkillPost {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub proficiency: Field<Decimal>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only, format = "uri")]
    pub skill_uri: Field<String>,
}

#[model]
pub struct UserSkillEntityListing {
    pub entities: Field<Vec<models::UserRoutingSkill>>,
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
pub struct UserSkillGroupEntityListing {
    pub entities: Field<Vec<models::SkillGroup>>,
    #[field(format = "uri")]
    pub next_uri: Field<String>,
    #[field(format = "uri")]
    pub previous_uri: Field<String>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
}
