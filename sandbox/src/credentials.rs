//! The credentials that every org starts with.

/// The id of the OAuth client that may do everything.
pub const CLIENT_ID: &str = "sandbox";
/// The secret of [`CLIENT_ID`].
pub const CLIENT_SECRET: &str = "sandbox";
/// The id of the OAuth client that may only view users, queues and skills.
pub const LIMITED_CLIENT_ID: &str = "limited";
/// The secret of [`LIMITED_CLIENT_ID`].
pub const LIMITED_CLIENT_SECRET: &str = "limited";
/// A token of [`CLIENT_ID`] that needs no login and never expires.
pub const ACCESS_TOKEN: &str = "sandbox";
