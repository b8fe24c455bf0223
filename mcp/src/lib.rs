//! The MCP server behind `cordboard mcp`: three tools that search, describe and call any operation.
//!
//! Only the `cordboard` command is meant to use this crate.

#![warn(missing_docs)]

mod advice;
mod allowed_writes;
mod answer;
mod calling;
mod catalog;
mod cut;
mod invocation;
mod org;
mod outcome;
mod protocol;
mod reply_cache;
mod schemas;
mod server;
mod settings;
mod stdin;
mod tools;

pub use crate::allowed_writes::AllowedWrites;
pub use crate::protocol::serve;
pub use crate::settings::Settings;
