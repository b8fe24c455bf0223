// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct AtzmTimeSlot {
    pub earliest_callable_time: Field<String>,
    pub latest_callable_time: Field<String>,
}

#[model]
pub struct AtzmTimeSlotWithTimeZone {
    pub earliest_callable_time: Field<String>,
    pub latest_callable_time: Field<String>,
    pub time_zone_id: Field<String>,
}

#[model]
pub struct AutomaticTimeZoneMappingSettings {
    pub callable_windows: Field<Vec<models::CallableWindow>>,
    pub supported_countries: Field<Vec<String>>,
}

#[model]
pub struct CallableWindow {
    pub mapped: Field<Box<models::AtzmTimeSlot>>,
    pub unmapped: Field<Box<models::AtzmTimeSlotWithTimeZone>>,
}

#[model]
pub struct OutboundSettings {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub abandon_seconds: Field<Decimal>,
    pub automatic_time_zone_mapping: Field<Box<models::AutomaticTimeZoneMappingSettings>>,
    pub compliance_abandon_rate_denominator: Field<Open<enums::OutboundSettingsComplianceAbandonRateDenominator>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    pub max_calls_per_agent: Field<i64>,
    pub max_calls_per_agent_decimal: Field<Decimal>,
    #[field(read_only)]
    pub max_configurable_calls_per_agent: Field<i64>,
    pub max_line_utilization: Field<Decimal>,
    pub reschedule_time_zone_skipped_contacts: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub version: Field<i64>,
}
