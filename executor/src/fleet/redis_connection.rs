//! The connection to Redis. Once it has failed no call waits for it: it is made again in the background.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use redis::aio::MultiplexedConnection;
use redis::{AsyncConnectionConfig, ConnectionAddr, FromRedisValue, RedisResult, ScriptInvocation};
use rustls::crypto::CryptoProvider;
use tokio::time::{Instant, timeout};

use crate::Error;
use crate::platform_error::one_line;

const TIMEOUT: Duration = Duration::from_secs(2);
const TRY_AGAIN: Duration = Duration::from_secs(1);

pub(super) struct RedisConnection {
    client: redis::Client,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    connection: Option<MultiplexedConnection>,
    /// Set while Redis is away.
    next_try: Option<Instant>,
    cause: String,
}

impl RedisConnection {
    pub fn new(url: &str) -> Result<Self, Error> {
        // Neither the URL nor the library's complaint is quoted, since either may hold the password.
        let client = redis::Client::open(url).map_err(|_| {
            Error::refused(
                "CORDBOARD_REDIS_URL is not a Redis URL; write it like redis://:password@host:6379/0, or rediss:// for TLS",
            )
        })?;
        // The library would panic in a program that links two providers and has chosen neither.
        if matches!(client.get_connection_info().addr(), ConnectionAddr::TcpTls { .. })
            && CryptoProvider::get_default().is_none()
        {
            #[allow(deprecated, reason = "it is the provider that the transport uses")]
            let _ = rustls::crypto::ring::default_provider().install_default();
        }
        Ok(Self { client, state: Mutex::default() })
    }

    /// Where Redis is and what went wrong there, without its password.
    pub fn last_failure(&self) -> String {
        format!("Redis at {} cannot be used ({})", self.client.get_connection_info().addr(), self.state().cause)
    }

    /// A script's answer, or `None` if Redis is away.
    pub async fn run<T: FromRedisValue>(self: &Arc<Self>, script: &ScriptInvocation<'_>) -> Option<T> {
        if self.is_away() {
            return None;
        }
        let cause = match timeout(TIMEOUT, self.invoke(script)).await {
            Ok(Ok(answer)) => return Some(answer),
            Ok(Err(error)) => one_line(&error.to_string(), 200),
            Err(_) => format!("no answer within {} s", TIMEOUT.as_secs()),
        };
        *self.state() = State { connection: None, next_try: Some(Instant::now() + TRY_AGAIN), cause };
        None
    }

    async fn invoke<T: FromRedisValue>(&self, script: &ScriptInvocation<'_>) -> RedisResult<T> {
        let known = self.state().connection.clone();
        // Servers and proxies close idle connections, and after a failover this one leads to a read-only replica.
        // Neither is an outage, so any failure gets a new connection first.
        if let Some(mut connection) = known
            && let Ok(answer) = script.invoke_async(&mut connection).await
        {
            return Ok(answer);
        }
        script.invoke_async(&mut self.connect().await?).await
    }

    async fn connect(&self) -> RedisResult<MultiplexedConnection> {
        let config = AsyncConnectionConfig::new().set_connection_timeout(None).set_response_timeout(None);
        let connection = self.client.get_multiplexed_async_connection_with_config(&config).await?;
        self.state().connection = Some(connection.clone());
        Ok(connection)
    }

    fn is_away(self: &Arc<Self>) -> bool {
        let mut state = self.state();
        let Some(next_try) = &mut state.next_try else { return false };
        if *next_try <= Instant::now() {
            *next_try = Instant::now() + TIMEOUT + TRY_AGAIN;
            tokio::spawn(self.clone().probe());
        }
        true
    }

    async fn probe(self: Arc<Self>) {
        let ping = async { redis::cmd("PING").exec_async(&mut self.connect().await?).await };
        let is_back = matches!(timeout(TIMEOUT, ping).await, Ok(Ok(())));
        self.state().next_try = (!is_back).then(|| Instant::now() + TRY_AGAIN);
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
