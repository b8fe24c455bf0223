// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct MessagingIntegration {
    #[field(required, read_only)]
    pub id: Field<String>,
    #[field(required, read_only)]
    pub name: Field<String>,
    #[field(read_only)]
    pub created_by: Field<Box<models::DomainEntityRef>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    pub messaging_setting: Field<Box<models::MessagingSettingReference>>,
    #[field(required, read_only)]
    pub messenger_type: Field<Open<enums::MessagingIntegrationMessengerType>>,
    #[field(read_only)]
    pub modified_by: Field<Box<models::DomainEntityRef>>,
    #[field(read_only)]
    pub open_extension_type: Field<Open<enums::MessagingIntegrationOpenExtensionType>>,
    #[field(read_only)]
    pub recipient: Field<Box<models::DomainEntityRef>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub status: Field<Open<enums::MessagingIntegrationStatus>>,
    pub supported_content: Field<Box<models::SupportedContentReference>>,
    #[field(required, read_only)]
    pub version: Field<i64>,
}

#[model]
pub struct MessagingIntegrationEntityListing {
    pub entities: Field<Vec<models::MessagingIntegration>>,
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
pub struct MessagingSettingReference {
    #[field(required)]
    pub id: Field<String>,
    #[field(read_only)]
    pub name: Field<String>,
    pub content: Field<Box<models::ContentSetting>>,
    #[field(read_only)]
    pub created_by: Field<Box<models::DomainEntityRef>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    pub event: Field<Box<models::EventSetting>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub updated_by: Field<Box<models::DomainEntityRef>>,
    pub version: Field<String>,
}
