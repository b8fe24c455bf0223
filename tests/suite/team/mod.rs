//! `cordboard serve`, over HTTP, against `cordboard sandbox` and a real Redis.

mod admins;
mod approvals;
mod audit;
mod config;
mod defaults;
mod failover;
mod fields;
mod limits;
mod membership;
mod office;
mod policy;
mod replicas;
mod runs;
mod sign_in;
mod stopping;
mod tokens;
