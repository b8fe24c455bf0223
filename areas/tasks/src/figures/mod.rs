//! Reports of how queues and agents have done, and are doing now.

mod agents;
mod aggregate;
mod now;
mod queues;
mod slots;
mod wrapup_codes;

pub use self::agents::{AgentRow, ReportAgents};
pub use self::now::{QueueNowRow, ReportQueuesNow};
pub use self::queues::{QueueRow, ReportQueues};
pub use self::slots::Split;
pub use self::wrapup_codes::{ReportWrapupCodes, WrapupCodeRow};
