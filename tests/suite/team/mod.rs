//! `cordboard serve`, over HTTP, against `cordboard sandbox` and a real Redis.

mod audit;
mod config;
mod limits;
mod membership;
mod office;
mod policy;
mod replicas;
mod runs;
mod sign_in;
mod stopping;
