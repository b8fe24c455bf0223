//! One module a command: its flags, and its work.

pub mod apply;
pub mod batch;
pub mod bulk;
pub mod call;
pub mod completions;
pub mod describe;
pub mod explore;
pub mod get;
pub mod history;
pub mod kinds;
pub mod list;
pub mod listen;
pub mod login;
pub mod logout;
pub mod mcp;
pub mod new_area;
pub mod openapi;
pub mod permissions;
pub mod profile;
pub mod resume;
pub mod sandbox;
pub mod serve;
pub mod set;
pub mod spec;
pub mod undo;
pub mod upload;
