// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct EmailConfig {
    pub content_template: Field<Box<models::DomainEntityRef>>,
    #[field(required)]
    pub email_columns: Field<Vec<String>>,
    #[field(required)]
    pub from_address: Field<Box<models::FromEmailAddress>>,
    pub reply_to_address: Field<Box<models::ReplyToEmailAddress>>,
}

#[model]
pub struct FromEmailAddress {
    #[field(required)]
    pub domain: Field<Box<models::DomainEntityRef>>,
    pub friendly_name: Field<String>,
    pub local_part: Field<String>,
}

#[model]
pub struct MessagingCampaign {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub always_running: Field<bool>,
    pub callable_time_set: Field<Box<models::DomainEntityRef>>,
    pub campaign_status: Field<Open<enums::MessagingCampaignCampaignStatus>>,
    #[field(required)]
    pub contact_list: Field<Box<models::DomainEntityRef>>,
    pub contact_list_filters: Field<Vec<models::DomainEntityRef>>,
    pub contact_sorts: Field<Vec<models::ContactSort>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    pub division: Field<Box<models::DomainEntityRef>>,
    pub dnc_lists: Field<Vec<models::DomainEntityRef>>,
    pub dynamic_contact_queueing_settings: Field<Box<models::DynamicContactQueueingSettings>>,
    pub email_config: Field<Box<models::EmailConfig>>,
    pub errors: Field<Vec<models::RestErrorDetail>>,
    #[field(required)]
    pub messages_per_minute: Field<i64>,
    pub rule_sets: Field<Vec<models::DomainEntityRef>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub sms_config: Field<Box<models::SmsConfig>>,
    pub version: Field<i64>,
    pub whats_app_config: Field<Box<models::WhatsAppConfig>>,
}

#[model]
pub struct MessagingCampaignDiagnostics {
    #[field(read_only)]
    pub filtered_out_contacts_count: Field<i64>,
    #[field(read_only)]
    pub time_zone_rescheduled_contacts_count: Field<i64>,
}

#[model]
pub struct MessagingCampaignDivisionView {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub division: Field<Box<models::Division>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct MessagingCampaignDivisionViewEntityListing {
    pub entities: Field<Vec<models::MessagingCampaignDivisionView>>,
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
pub struct MessagingCampaignEntityListing {
    pub entities: Field<Vec<models::MessagingCampaign>>,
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
pub struct ReplyToEmailAddress {
    #[field(required)]
    pub domain: Field<Box<models::DomainEntityRef>>,
    #[field(required)]
    pub route: Field<Box<models::DomainEntityRef>>,
}

#[model]
pub struct SmsConfig {
    pub content_template: Field<Box<models::DomainEntityRef>>,
    #[field(required)]
    pub message_column: Field<String>,
    #[field(required)]
    pub phone_column: Field<String>,
    #[field(required)]
    pub sender_sms_phone_number: Field<Box<models::SmsPhoneNumberRef>>,
}

#[model]
pub struct SmsPhoneNumberRef {
    #[field(required)]
    pub phone_number: Field<String>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct WhatsAppConfig {
    #[field(required)]
    pub content_template: Field<Box<models::DomainEntityRef>>,
    #[field(required)]
    pub whats_app_columns: Field<Vec<String>>,
    #[field(required)]
    pub whats_app_integration: Field<Box<models::AddressableEntityRef>>,
}
