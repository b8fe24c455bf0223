// Generated: change the generator or its overrides, never this file.

//! The known words of the models' fields.

mod architect_dependencytracking;
mod architect_emergencygroups;
mod architect_grammars;
mod architect_ivrs;
mod architect_prompts;
mod architect_schedulegroups;
mod architect_schedules;
mod architect_systemprompts;
mod flows_datatables;
mod flows_divisionviews;
mod flows_executions;
mod flows_export;
mod flows_instances;
mod flows_jobs;
mod flows_versions;

pub use cordboard_models::enums::*;

pub use self::architect_dependencytracking::*;
pub use self::architect_emergencygroups::*;
pub use self::architect_grammars::*;
pub use self::architect_ivrs::*;
pub use self::architect_prompts::*;
pub use self::architect_schedulegroups::*;
pub use self::architect_schedules::*;
pub use self::architect_systemprompts::*;
pub use self::flows_datatables::*;
pub use self::flows_divisionviews::*;
pub use self::flows_executions::*;
pub use self::flows_export::*;
pub use self::flows_instances::*;
pub use self::flows_jobs::*;
pub use self::flows_versions::*;
