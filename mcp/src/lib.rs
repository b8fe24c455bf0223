//! The MCP server behind `cordboard mcp` and the explorer's `/mcp`: tools that search, describe, call, plan and undo any operation.
//!
//! Only the `cordboard` command is meant to use this crate.

#![warn(missing_docs)]

mod advice;
mod allowed_writes;
mod answer;
mod applying;
mod calling;
mod catalog;
mod coercion;
mod cut;
mod held_plans;
mod http_server;
mod invocation;
mod org;
mod outcome;
mod oversized;
mod planning;
mod progress_log;
mod protocol;
mod reply_cache;
mod schemas;
mod secrets;
mod server;
mod settings;
mod stdin;
mod stdout;
mod tools;

pub use crate::allowed_writes::AllowedWrites;
pub use crate::http_server::HttpServer;
pub use crate::protocol::serve;
pub use crate::settings::Settings;
