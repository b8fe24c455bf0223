//! Support jobs in one step. They use only what any plugin can.
//!
//! Link this crate, and each task can be called by name or as a typed request. `docs/tasks.md` describes them.

#![warn(missing_docs)]

mod conversations;
mod datatables;
mod diagnoses;
mod figures;
mod people;
mod reports;
mod support;

pub use self::conversations::{
    ConversationRow, DisconnectConversations, DisconnectRow, DownloadRecordings, FindConversations,
    FindStuckConversations, RecordingRow, WaitingMedium,
};
pub use self::datatables::{ExportDatatable, ImportDatatable, ImportRow};
pub use self::diagnoses::{CheckOrg, ExplainRouting, FindingRow};
pub use self::figures::{
    AgentRow, QueueNowRow, QueueRow, ReportAgents, ReportQueues, ReportQueuesNow, ReportWrapupCodes, Split,
    WrapupCodeRow,
};
pub use self::people::{
    CopyUser, ExportUsers, FindRoleHolders, HolderRow, MemberRow, OffboardUser, SetQueueMembers, SetUserSkills,
    SkillRow, StepRow, UserRow,
};
pub use self::reports::{
    ChangeRow, FindChanges, FindPhoneNumbers, LicenceRow, PhoneNumberRow, ReportApiUsage, ReportLicences, UsageRow,
};
pub use self::support::writes::Outcome;

cordboard_registry::area!("tasks", "Tasks");
