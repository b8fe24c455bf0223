//! Tasks on users, and on their skills, queues and roles.

mod access;
mod copy;
mod export;
mod holders;
mod lists;
mod members;
mod offboard;
mod roles;
mod skills;
mod steps;
mod user;

pub use self::copy::CopyUser;
pub use self::export::{ExportUsers, UserRow};
pub use self::holders::{FindRoleHolders, HolderRow};
pub use self::members::{MemberRow, SetQueueMembers};
pub use self::offboard::OffboardUser;
pub use self::skills::{SetUserSkills, SkillRow};
pub use self::steps::StepRow;
