//! One token, one budget and one pause for every process that has the same credentials and the same Redis.

mod budget;
mod keys;
mod redis_connection;
mod tokens;

use std::sync::Arc;

use secrecy::{ExposeSecret, SecretString};

pub(crate) use self::budget::Budget;
use self::keys::Keys;
use self::redis_connection::RedisConnection;
use self::tokens::SharedTokens;
use crate::auth::{Source, TokenCache};
use crate::connection::Hosts;
use crate::{Connection, Error, TokenStore};

pub(crate) struct Fleet {
    pub budget: Budget,
    pub tokens: Option<Box<dyn TokenStore>>,
}

/// Nothing is sent to Redis until the first call. A person has an allowance of their own, and joins no fleet.
pub(crate) fn join(
    url: &SecretString,
    connection: &Connection,
    hosts: &Hosts,
    cache: Option<TokenCache>,
) -> Result<Option<Fleet>, Error> {
    let redis = Arc::new(RedisConnection::new(url.expose_secret())?);
    let budget = |keys: &Keys| Budget::new(redis.clone(), keys, connection.rate_limit);
    Ok(match (&connection.credentials.source, &connection.credentials.token) {
        (Source::Client(client), _) => client.secret.as_ref().zip(hosts.login().ok()).map(|(secret, login)| {
            let keys = Keys::derive(secret.expose_secret(), &[login, &client.id]);
            Fleet { budget: budget(&keys), tokens: Some(Box::new(SharedTokens::new(redis.clone(), keys, cache))) }
        }),
        (Source::Nothing, Some(token)) => {
            Some(Fleet { budget: budget(&Keys::derive(token.expose(), &[&hosts.api])), tokens: None })
        }
        _ => None,
    })
}
