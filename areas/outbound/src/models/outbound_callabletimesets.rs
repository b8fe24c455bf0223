// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Timestamp, model};

use crate::models;

#[model]
pub struct CallableTime {
    pub name: Field<String>,
    #[field(required)]
    pub time_slots: Field<Vec<models::CampaignTimeSlot>>,
    #[field(required)]
    pub time_zone_id: Field<String>,
}

#[model]
pub struct CallableTimeSet {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub callable_times: Field<Vec<models::CallableTime>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub version: Field<i64>,
}

#[model]
pub struct CallableTimeSetEntityListing {
    pub entities: Field<Vec<models::CallableTimeSet>>,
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
pub struct CampaignTimeSlot {
    #[field(required)]
    pub day: Field<i64>,
    #[field(required)]
    pub start_time: Field<String>,
    #[field(required)]
    pub stop_time: Field<String>,
}
