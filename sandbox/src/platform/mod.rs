//! The half of the sandbox that knows the platform: behaviour that routes and shapes cannot tell.
//!
//! `rules` says how each collection differs from plain CRUD, and `hooks` applies that to the generic half's reads and
//! writes. `handlers` lists the operations that have code of their own.

mod aggregates;
mod analytics;
mod architect;
mod audits;
pub mod clients;
mod content;
pub mod conversations;
mod datatables;
pub mod dependencies;
mod divisions;
mod flow_transfers;
mod forms;
mod groups;
pub mod handlers;
pub mod hooks;
mod integrations;
mod licences;
pub mod links;
mod notifications;
mod numbers;
mod observations;
mod outbound;
pub mod permissions;
pub mod presence;
pub mod presence_history;
pub mod queues;
pub mod recordings;
mod references;
pub mod roles;
mod rule;
mod rules;
pub mod samples;
pub mod scim;
pub mod script_transfers;
mod scripts;
mod search;
mod skill_groups;
mod skills;
mod teams;
pub mod telephony;
pub mod timeline;
mod usage;
mod user_view;
mod users;
pub mod utilization;
mod web_deployments;
