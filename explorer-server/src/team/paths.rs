//! The paths of signing in and out.

pub const SIGN_IN: &str = "/auth/sign-in";
pub const CALLBACK: &str = "/auth/callback";
pub const SIGN_OUT: &str = "/api/sign-out";
