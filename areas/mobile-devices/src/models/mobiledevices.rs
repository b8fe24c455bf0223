// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, model};

use crate::{enums, models};

#[model]
pub struct DirectoryUserDevicesListing {
    pub entities: Field<Vec<models::UserDevice>>,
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
pub struct UserDevice {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(required)]
    pub accept_notifications: Field<bool>,
    #[field(required)]
    pub device_token: Field<String>,
    #[field(required)]
    pub make: Field<String>,
    #[field(required)]
    pub model: Field<String>,
    #[field(required)]
    pub notification_id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub session_hash: Field<String>,
    #[field(required)]
    pub r#type: Field<Open<enums::UserDeviceType>>,
}
