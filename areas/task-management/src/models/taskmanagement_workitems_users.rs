// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct WorkitemWrapup {
    pub date_modified: Field<Timestamp>,
    pub modified_by: Field<Box<models::UserReference>>,
    pub user: Field<Box<models::UserReference>>,
    pub workitem: Field<Box<models::WorkitemReference>>,
    pub wrapup_code: Field<Box<models::WrapupIdReference>>,
}

#[model]
pub struct WorkitemWrapupEntityListing {
    pub entities: Field<Vec<models::WorkitemWrapup>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct WorkitemWrapupUpdate {
    #[field(required)]
    pub action: Field<Open<enums::WorkitemWrapupUpdateAction>>,
    #[field(required)]
    pub wrapup_code: Field<String>,
}

#[model]
pub struct WrapupIdReference {
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}
