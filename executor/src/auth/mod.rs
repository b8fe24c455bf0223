//! Signing in, and keeping a token fresh.

mod authorization;
mod cache;
mod credentials;
mod identity;
mod login;
mod random;
mod renewal;
mod store;
mod token;

pub use self::authorization::{Authorization, PendingSignIn};
pub(crate) use self::cache::{SecretStore, TokenCache};
pub(crate) use self::credentials::Source;
pub use self::credentials::{Credentials, OAuthClient};
pub use self::identity::Identity;
pub(crate) use self::login::Login;
pub use self::store::{StoredToken, TokenStore};
pub(crate) use self::token::{Token, not_signed_in};
