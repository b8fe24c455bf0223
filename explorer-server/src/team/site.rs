//! The state of the team server's own routes.

use std::sync::Arc;

use super::active_sessions::ActiveSessions;
use super::address::Address;
use super::common::Common;

pub struct Site {
    pub common: Arc<Common>,
    pub address: Address,
    pub sessions: Arc<ActiveSessions>,
}
