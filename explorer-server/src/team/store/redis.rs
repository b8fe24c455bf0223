//! Sessions in Redis, each a hash.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{LazyLock, Mutex};
use std::time::Duration;

use cordboard_executor::{Error, ErrorKind};
use redis::aio::MultiplexedConnection;
use redis::{AsyncConnectionConfig, Client, FromRedisValue, RedisResult, Script, ScriptInvocation};

use super::usage::{Usage, WINDOW};
use crate::mutex::lock;

const PREFIX: &str = "cordboard:team:1";
const TIMEOUT: Duration = Duration::from_secs(2);

macro_rules! script {
    ($lua:literal) => {{
        static SCRIPT: LazyLock<Script> = LazyLock::new(|| Script::new($lua));
        &*SCRIPT
    }};
}

pub struct Redis {
    client: Client,
    connection: Mutex<Option<MultiplexedConnection>>,
    /// So that a crowd of requests makes one new connection.
    connecting: tokio::sync::Mutex<()>,
    is_away: AtomicBool,
    warn: fn(&str),
}

fn key(kind: &str, name: &str) -> String {
    format!("{PREFIX}:{kind}:{name}")
}

fn millis(duration: Duration) -> u64 {
    duration.as_millis().try_into().unwrap_or(u64::MAX)
}

impl Redis {
    /// It connects on first use, so a replica may start before Redis does.
    pub fn new(url: &str, warn: fn(&str)) -> Result<Self, Error> {
        // The URL is never quoted, since it may hold a password.
        let unusable = |_| Error::refused("CORDBOARD_REDIS_URL must be like redis://host:6379 or rediss://host:6379");
        let client = Client::open(url).map_err(unusable)?;
        Ok(Self { client, connection: Mutex::default(), connecting: Default::default(), is_away: false.into(), warn })
    }

    async fn connection(&self) -> RedisResult<MultiplexedConnection> {
        let known = || lock(&self.connection).clone();
        if let Some(connection) = known() {
            return Ok(connection);
        }
        let _turn = self.connecting.lock().await;
        if let Some(connection) = known() {
            return Ok(connection);
        }
        let config = AsyncConnectionConfig::new().set_connection_timeout(None).set_response_timeout(None);
        let connection = self.client.get_multiplexed_async_connection_with_config(&config).await?;
        Ok(lock(&self.connection).insert(connection).clone())
    }

    /// Any failure drops the connection. After a failover it may still be open, and lead to a server that is silent or
    /// read-only, while the address leads to the new one.
    async fn invoke<T: FromRedisValue>(&self, script: &ScriptInvocation<'_>) -> RedisResult<T> {
        let outcome = script.invoke_async(&mut self.connection().await?).await;
        outcome.inspect_err(|_| drop(lock(&self.connection).take()))
    }

    async fn run<T: FromRedisValue>(&self, script: &ScriptInvocation<'_>) -> Result<T, Error> {
        // A broken connection shows only when it is used, so a first failure is no outage.
        let twice = async {
            if let Ok(answer) = self.invoke(script).await {
                return Ok(answer);
            }
            self.invoke(script).await
        };
        let outcome = tokio::time::timeout(TIMEOUT, twice).await.unwrap_or_else(|_| {
            lock(&self.connection).take();
            Err(std::io::Error::from(std::io::ErrorKind::TimedOut).into())
        });
        match (&outcome, self.is_away.swap(outcome.is_err(), Ordering::Relaxed)) {
            (Err(cause), false) => (self.warn)(&format!("Redis cannot be used, so nobody is served: {cause}")),
            (Ok(_), true) => (self.warn)("Redis is back"),
            _ => {}
        }
        let away = "the server cannot reach Redis, where it keeps sign-ins, so nothing was sent; try again shortly";
        outcome.map_err(|cause| Error::new(ErrorKind::Network, away).with_source(cause))
    }

    pub async fn create(&self, session: &str, life: Duration) -> Result<(), Error> {
        let script = script!("redis.call('HSET', KEYS[1], 'version', 1) redis.call('PEXPIRE', KEYS[1], ARGV[1])");
        self.run(script.key(key("session", session)).arg(millis(life))).await
    }

    pub async fn get(&self, session: &str, field: &str) -> Result<Option<Vec<u8>>, Error> {
        self.run(script!("return redis.call('HGET', KEYS[1], ARGV[1])").key(key("session", session)).arg(field)).await
    }

    pub async fn set(&self, session: &str, field: &str, sealed: Vec<u8>) -> Result<(), Error> {
        let script =
            script!("if redis.call('EXISTS', KEYS[1]) == 1 then redis.call('HSET', KEYS[1], ARGV[1], ARGV[2]) end");
        self.run(script.key(key("session", session)).arg(field).arg(sealed)).await
    }

    pub async fn keep(&self, session: &str, life: Option<Duration>) -> Result<bool, Error> {
        let script = script!(
            "if ARGV[1] then return redis.call('PEXPIRE', KEYS[1], ARGV[1]) end return redis.call('EXISTS', KEYS[1])"
        );
        self.run(script.key(key("session", session)).arg(life.map(millis))).await
    }

    pub async fn admit(&self, session: &str, life: Duration, person: &str) -> Result<Option<Usage>, Error> {
        let script = script!(
            "if redis.call('PEXPIRE', KEYS[1], ARGV[1]) == 0 then return false end
             local count = redis.call('INCR', KEYS[2])
             if count == 1 then redis.call('PEXPIRE', KEYS[2], ARGV[2]) end
             return {count, redis.call('PTTL', KEYS[2])}"
        );
        let mut call = script.key(key("session", session));
        let usage: Option<(usize, u64)> =
            self.run(call.key(key("requests", person)).arg(millis(life)).arg(millis(WINDOW))).await?;
        Ok(usage.map(|(count, left)| Usage { count, resets_in: Duration::from_millis(left) }))
    }

    pub async fn sessions(&self) -> Result<Vec<String>, Error> {
        let script = script!("return redis.call('SCAN', ARGV[1], 'MATCH', ARGV[2], 'COUNT', 1000)");
        let (prefix, mut cursor, mut names) = (key("session", ""), String::from("0"), Vec::new());
        loop {
            let (next, keys): (String, Vec<String>) = self.run(script.arg(&cursor).arg(key("session", "*"))).await?;
            names.extend(keys.iter().filter_map(|key| key.strip_prefix(&prefix)).map(String::from));
            cursor = next;
            if cursor == "0" {
                names.sort();
                names.dedup();
                return Ok(names);
            }
        }
    }

    pub async fn remove(&self, session: &str) -> Result<(), Error> {
        self.run(&script!("redis.call('DEL', KEYS[1])").key(key("session", session))).await
    }

    pub async fn try_lock(&self, session: &str, holder: &str, lease: Duration) -> Result<bool, Error> {
        let script = script!(
            "if (redis.call('GET', KEYS[1]) or ARGV[1]) ~= ARGV[1] then return 0 end
             redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2])
             return 1"
        );
        self.run(script.key(key("refresh", session)).arg(holder).arg(millis(lease))).await
    }

    pub async fn unlock(&self, session: &str, holder: &str) -> Result<(), Error> {
        let script = script!("if redis.call('GET', KEYS[1]) == ARGV[1] then redis.call('DEL', KEYS[1]) end");
        self.run(script.key(key("refresh", session)).arg(holder)).await
    }

    /// A write, since a full or read-only Redis still answers a ping.
    pub async fn check(&self) -> Result<(), Error> {
        self.run(&script!("redis.call('SET', KEYS[1], 1, 'PX', 1000)").key(key("check", "ready"))).await
    }
}
