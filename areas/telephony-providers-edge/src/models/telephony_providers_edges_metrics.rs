// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Timestamp, model};

use crate::models;

#[model]
pub struct EdgeMetrics {
    pub disks: Field<Vec<models::EdgeMetricsDisk>>,
    pub edge: Field<Box<models::DomainEntityRef>>,
    pub event_time: Field<Timestamp>,
    pub memory: Field<Vec<models::EdgeMetricsMemory>>,
    pub networks: Field<Vec<models::EdgeMetricsNetwork>>,
    pub processors: Field<Vec<models::EdgeMetricsProcessor>>,
    pub subsystems: Field<Vec<models::EdgeMetricsSubsystem>>,
    pub up_time_msec: Field<i64>,
}

#[model]
pub struct EdgeMetricsDisk {
    pub available_bytes: Field<Decimal>,
    pub partition_name: Field<String>,
    pub total_bytes: Field<Decimal>,
}

#[model]
pub struct EdgeMetricsMemory {
    pub available_bytes: Field<Decimal>,
    pub total_bytes: Field<Decimal>,
    pub r#type: Field<String>,
}

#[model]
pub struct EdgeMetricsNetwork {
    pub bandwidth_bits_per_sec: Field<Decimal>,
    pub ifname: Field<String>,
    pub received_bytes_per_sec: Field<i64>,
    pub sent_bytes_per_sec: Field<i64>,
    pub utilization_pct: Field<Decimal>,
}

#[model]
pub struct EdgeMetricsProcessor {
    pub active_time_pct: Field<Decimal>,
    pub cpu_id: Field<String>,
    pub idle_time_pct: Field<Decimal>,
    pub privileged_time_pct: Field<Decimal>,
    pub user_time_pct: Field<Decimal>,
}

#[model]
pub struct EdgeMetricsSubsystem {
    pub delay_ms: Field<i64>,
    pub media_subsystem: Field<Box<models::EdgeMetricsSubsystem>>,
    pub process_name: Field<String>,
}
