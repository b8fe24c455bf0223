// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Json, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct DialerEventEntityListing {
    pub entities: Field<Vec<models::EventLog>>,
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
pub struct EventLog {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub category: Field<Open<enums::EventLogCategory>>,
    pub correlation_id: Field<String>,
    pub error_entity: Field<Box<models::DomainEntityRef>>,
    pub event_message: Field<Box<models::EventMessage>>,
    pub level: Field<Open<enums::EventLogLevel>>,
    pub related_entity: Field<Box<models::DomainEntityRef>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub timestamp: Field<Timestamp>,
}

#[model]
pub struct EventMessage {
    pub code: Field<Open<enums::EventMessageCode>>,
    pub documentation_uri: Field<String>,
    pub message: Field<String>,
    pub message_params: Field<Map<Json>>,
    pub message_with_params: Field<String>,
    #[field(name = "resourceURIs")]
    pub resource_ur_is: Field<Vec<String>>,
}
