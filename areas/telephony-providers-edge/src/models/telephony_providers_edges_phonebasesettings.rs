// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Json, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct Metabase {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(read_only)]
    pub created_by: Field<String>,
    #[field(read_only)]
    pub created_by_app: Field<String>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    pub description: Field<String>,
    pub division: Field<Box<models::Division>>,
    #[field(read_only)]
    pub modified_by: Field<String>,
    #[field(read_only)]
    pub modified_by_app: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub state: Field<Open<enums::MetabaseState>>,
    pub r#type: Field<Open<enums::MetabaseType>>,
    pub version: Field<i64>,
}

#[model]
pub struct PhoneBase {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub capabilities: Field<Box<models::PhoneCapabilities>>,
    #[field(read_only)]
    pub created_by: Field<String>,
    #[field(read_only)]
    pub created_by_app: Field<String>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    pub description: Field<String>,
    pub division: Field<Box<models::Division>>,
    #[field(required)]
    pub lines: Field<Vec<models::LineBase>>,
    #[field(read_only)]
    pub modified_by: Field<String>,
    #[field(read_only)]
    pub modified_by_app: Field<String>,
    #[field(required)]
    pub phone_meta_base: Field<Box<models::DomainEntityRef>>,
    pub properties: Field<Map<Json>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub state: Field<Open<enums::PhoneBaseState>>,
    pub version: Field<i64>,
}

#[model]
pub struct PhoneBaseEntityListing {
    pub entities: Field<Vec<models::PhoneBase>>,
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
    pub total_number_of_entities: Field<i64>,
}

#[model]
pub struct PhoneCapabilities {
    pub allow_reboot: Field<bool>,
    pub cdm: Field<bool>,
    pub dual_registers: Field<bool>,
    pub hardware_id_type: Field<String>,
    pub media_codecs: Field<Vec<Open<enums::PhoneCapabilitiesMediaCodecs>>>,
    pub no_cloud_provisioning: Field<bool>,
    pub no_rebalance: Field<bool>,
    pub provisions: Field<bool>,
    pub registers: Field<bool>,
}

#[model]
pub struct PhoneMetaBaseEntityListing {
    pub entities: Field<Vec<models::Metabase>>,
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
    pub total_number_of_entities: Field<i64>,
}
