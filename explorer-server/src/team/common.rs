//! What every person's calls share.

use super::audit::AuditLog;
use super::config::Config;
use super::metrics::Metrics;
use super::shutdown::Shutdown;

pub struct Common {
    pub config: Config,
    pub audit: AuditLog,
    pub metrics: Metrics,
    pub shutdown: Shutdown,
    pub warn: fn(&str),
}
