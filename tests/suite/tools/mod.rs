//! Permissions, completion, and what the reference MCP client cannot send. `tests/oracle` has the rest.

mod completions;
mod mcp;
mod mcp_types;
mod permissions;
