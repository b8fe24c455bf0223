//! The explorer for a team: each person signs in as themselves, under a policy, and into an audit log.

mod active_sessions;
mod address;
mod audit;
mod common;
mod config;
mod encrypted_files;
mod encrypted_records;
mod environment;
mod gate;
mod member;
mod membership;
mod metrics;
mod pages;
mod paths;
mod policy;
mod pruning;
mod routes;
mod server;
mod session;
mod settings;
mod shutdown;
mod sign_in;
mod site;
mod store;
mod supervisor;
mod tenant;
mod toml_file;
mod vault;

pub use self::server::Team;
pub use self::settings::TeamSettings;
