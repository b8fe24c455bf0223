//! Snapshots, diffs, promotions and uses.

mod commands;
mod every_kind;
mod files;
mod org;
mod promoting;
mod transfers;
