// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct ScreenMonitoringSession {
    pub conversation: Field<Box<models::AddressableEntityRef>>,
    #[field(required)]
    pub date_created: Field<Timestamp>,
    #[field(required)]
    pub monitoring_type: Field<Open<enums::ScreenMonitoringSessionMonitoringType>>,
    pub participant_id: Field<String>,
    #[field(required)]
    pub screen_monitoring_id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub source_user: Field<Box<models::AddressableEntityRef>>,
    pub target_user: Field<Box<models::AddressableEntityRef>>,
}

#[model]
pub struct StartScreenMonitorResponseBody {
    pub screen_monitoring_id: Field<String>,
}
