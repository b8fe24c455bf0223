//! The paths that a team's server adds.

pub const SIGN_IN: &str = "/auth/sign-in";
pub const CALLBACK: &str = "/auth/callback";
pub const SIGN_OUT: &str = "/api/sign-out";
/// Starts each route that only a team's server has.
pub const TEAM_API: &str = "/api/team/";
pub const MCP: &str = "/mcp";
