// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct Alteration {
    pub end: Field<String>,
    pub start: Field<String>,
    pub r#type: Field<Open<enums::AlterationType>>,
}

#[model]
pub struct CampaignSchedule {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(required)]
    pub campaign: Field<Box<models::DivisionedDomainEntityRef>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    #[field(required)]
    pub intervals: Field<Vec<models::ScheduleInterval>>,
    pub recurrences: Field<Vec<models::Reoccurrence>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub time_zone: Field<String>,
    pub version: Field<i64>,
}

#[model]
pub struct DivisionedDomainEntityRef {
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only)]
    pub division: Field<Box<models::DivisionReference>>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct EmailCampaignSchedule {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    #[field(required)]
    pub email_campaign: Field<Box<models::DivisionedDomainEntityRef>>,
    #[field(required)]
    pub intervals: Field<Vec<models::ScheduleInterval>>,
    pub recurrences: Field<Vec<models::Reoccurrence>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub time_zone: Field<String>,
    pub version: Field<i64>,
}

#[model]
pub struct EmailCampaignScheduleEntityListing {
    pub entities: Field<Vec<models::EmailCampaignSchedule>>,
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
pub struct MessagingCampaignSchedule {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    #[field(required)]
    pub intervals: Field<Vec<models::ScheduleInterval>>,
    #[field(required)]
    pub messaging_campaign: Field<Box<models::DivisionedDomainEntityRef>>,
    pub recurrences: Field<Vec<models::Reoccurrence>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub time_zone: Field<String>,
    pub version: Field<i64>,
}

#[model]
pub struct MessagingCampaignScheduleEntityListing {
    pub entities: Field<Vec<models::MessagingCampaignSchedule>>,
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
pub struct NextOccurrenceDetails {
    pub end_occurrence_details: Field<Box<models::OccurrenceDetails>>,
    pub start_occurrence_details: Field<Box<models::OccurrenceDetails>>,
}

#[model]
pub struct OccurrenceDetails {
    pub date_of_next_occurrence: Field<Timestamp>,
    pub number_of_occurrences: Field<i64>,
}

#[model]
pub struct Pattern {
    pub days_of_week: Field<Vec<Open<enums::PatternDaysOfWeek>>>,
    #[field(required)]
    pub interval: Field<i64>,
    #[field(required)]
    pub r#type: Field<Open<enums::PatternType>>,
}

#[model]
pub struct Range {
    pub end: Field<String>,
    pub number_of_occurrences: Field<i64>,
    #[field(required)]
    pub r#type: Field<Open<enums::RangeType>>,
}

#[model]
pub struct Reoccurrence {
    pub id: Field<String>,
    pub alterations: Field<Vec<models::Alteration>>,
    #[field(required)]
    pub end: Field<String>,
    #[field(read_only)]
    pub next_occurrence_details: Field<Box<models::NextOccurrenceDetails>>,
    #[field(required)]
    pub pattern: Field<Box<models::Pattern>>,
    #[field(required)]
    pub range: Field<Box<models::Range>>,
    #[field(required)]
    pub start: Field<String>,
    pub time_zone: Field<String>,
}

#[model]
pub struct ScheduleInterval {
    #[field(required)]
    pub end: Field<String>,
    #[field(required)]
    pub start: Field<String>,
}

#[model]
pub struct SequenceSchedule {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    #[field(required)]
    pub intervals: Field<Vec<models::ScheduleInterval>>,
    pub recurrences: Field<Vec<models::Reoccurrence>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub sequence: Field<Box<models::DomainEntityRef>>,
    pub time_zone: Field<String>,
    pub version: Field<i64>,
}

#[model]
pub struct WhatsAppCampaignSchedule {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    #[field(required)]
    pub intervals: Field<Vec<models::ScheduleInterval>>,
    pub recurrences: Field<Vec<models::Reoccurrence>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub time_zone: Field<String>,
    pub version: Field<i64>,
    #[field(required)]
    pub whats_app_campaign: Field<Box<models::DivisionedDomainEntityRef>>,
}

#[model]
pub struct WhatsAppCampaignScheduleEntityListing {
    pub entities: Field<Vec<models::WhatsAppCampaignSchedule>>,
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
