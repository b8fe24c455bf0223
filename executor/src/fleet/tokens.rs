//! A client's token, sealed in Redis. While Redis is away the machine's own cache stands in: a further login by
//! client credentials does no harm, so nothing here fails for Redis's sake.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;
use redis::{FromRedisValue, Script, ToRedisArgs};

use super::keys::Keys;
use super::redis_connection::RedisConnection;
use crate::auth::TokenCache;
use crate::{Error, StoredToken, TokenStore};

/// For a token whose end the platform did not tell.
const USUAL_LIFE: Duration = Duration::from_secs(24 * 3600);

const LOAD: &str = "return {redis.call('GET', KEYS[1]) or '', redis.call('PTTL', KEYS[1])}";
const SAVE: &str = "redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2])";
const CLEAR: &str = "redis.call('DEL', KEYS[1])";
const LOCK: &str = "if (redis.call('GET', KEYS[1]) or ARGV[1]) ~= ARGV[1] then return 0 end
    redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2])
    return 1";
const UNLOCK: &str = "if redis.call('GET', KEYS[1]) == ARGV[1] then redis.call('DEL', KEYS[1]) end";

pub(super) struct SharedTokens {
    connection: Arc<RedisConnection>,
    keys: Keys,
    cache: Option<TokenCache>,
}

impl SharedTokens {
    pub fn new(connection: Arc<RedisConnection>, keys: Keys, cache: Option<TokenCache>) -> Self {
        Self { connection, keys, cache }
    }

    async fn run<T: FromRedisValue>(&self, code: &str, key: &str, arguments: impl ToRedisArgs) -> Option<T> {
        let script = Script::new(code);
        let mut invocation = script.key(self.keys.name(key));
        invocation.arg(arguments);
        self.connection.run(&invocation).await
    }
}

fn millis(duration: Duration) -> u64 {
    u64::try_from(duration.as_millis()).unwrap_or(u64::MAX).max(1)
}

impl TokenStore for SharedTokens {
    fn load(&self) -> BoxFuture<'_, Result<Option<StoredToken>, Error>> {
        Box::pin(async {
            match (self.run::<(Vec<u8>, i64)>(LOAD, "token", None::<u8>).await, &self.cache) {
                (Some((mut sealed, left)), _) => {
                    let token = self.keys.open(&mut sealed).and_then(|json| serde_json::from_slice(json).ok());
                    // By Redis's clock, since the machines' own may differ.
                    let left = Duration::from_millis(left.try_into().unwrap_or(0));
                    Ok(token.map(|token: StoredToken| token.ending_in(left)))
                }
                (None, Some(cache)) => cache.load().await,
                (None, None) => Ok(None),
            }
        })
    }

    fn save(&self, token: StoredToken) -> BoxFuture<'_, Result<(), Error>> {
        Box::pin(async move {
            if let Some(sealed) = serde_json::to_vec(&token).ok().and_then(|json| self.keys.seal(json)) {
                self.run::<()>(SAVE, "token", (sealed, millis(token.expires_in().unwrap_or(USUAL_LIFE)))).await;
            }
            // Workers often have no folder to write to, and need none.
            if let Some(cache) = &self.cache {
                let _ = cache.save(token).await;
            }
            Ok(())
        })
    }

    fn clear(&self) -> BoxFuture<'_, Result<(), Error>> {
        Box::pin(async {
            self.run::<()>(CLEAR, "token", None::<u8>).await;
            self.cache.as_ref().map_or(Ok(()), TokenCache::remove)
        })
    }

    fn try_lock<'a>(&'a self, holder: &'a str, lease: Duration) -> BoxFuture<'a, Result<bool, Error>> {
        Box::pin(async move { Ok(self.run(LOCK, "lock", (holder, millis(lease))).await.unwrap_or(true)) })
    }

    fn unlock<'a>(&'a self, holder: &'a str) -> BoxFuture<'a, Result<(), Error>> {
        Box::pin(async move {
            self.run::<()>(UNLOCK, "lock", holder).await;
            Ok(())
        })
    }
}
