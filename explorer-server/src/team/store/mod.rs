//! Where sessions are kept: in this process, or in a Redis that replicas share.
//!
//! A session is a few sealed fields under one name, which expire together.

mod memory;
mod redis;
mod usage;

use std::time::Duration;

use cordboard_executor::Error;

use self::memory::Memory;
use self::redis::Redis;
use self::usage::Usage;

pub enum Store {
    Memory(Memory),
    Redis(Box<Redis>),
}

macro_rules! either {
    ($store:ident.$method:ident($($argument:expr),*)) => {
        match $store {
            Self::Memory(memory) => Ok(memory.$method($($argument),*)),
            Self::Redis(redis) => redis.$method($($argument),*).await,
        }
    };
}

impl Store {
    pub fn new(redis_url: Option<&str>, warn: fn(&str)) -> Result<Self, Error> {
        redis_url.map_or_else(
            || Ok(Self::Memory(Memory::default())),
            |url| Redis::new(url, warn).map(Box::new).map(Self::Redis),
        )
    }

    pub async fn create(&self, session: &str, life: Duration) -> Result<(), Error> {
        either!(self.create(session, life))
    }

    pub async fn get(&self, session: &str, field: &'static str) -> Result<Option<Vec<u8>>, Error> {
        either!(self.get(session, field))
    }

    /// Does nothing to a session that has ended, so a late refresh cannot bring one back.
    pub async fn set(&self, session: &str, field: &'static str, sealed: Vec<u8>) -> Result<(), Error> {
        either!(self.set(session, field, sealed))
    }

    /// Whether the session goes on. With a `life`, it now has that long.
    pub async fn keep(&self, session: &str, life: Option<Duration>) -> Result<bool, Error> {
        either!(self.keep(session, life))
    }

    /// As [`Self::keep`], and in the same round trip counts a request of this person's.
    pub async fn admit(&self, session: &str, life: Duration, person: &str) -> Result<Option<Usage>, Error> {
        either!(self.admit(session, life, person))
    }

    /// Their names. Some may have just ended.
    pub async fn sessions(&self) -> Result<Vec<String>, Error> {
        either!(self.sessions())
    }

    pub async fn remove(&self, session: &str) -> Result<(), Error> {
        either!(self.remove(session))
    }

    /// Within one process a session has one identity, which takes its own turns.
    pub async fn try_lock(&self, session: &str, holder: &str, lease: Duration) -> Result<bool, Error> {
        if let Self::Redis(redis) = self { redis.try_lock(session, holder, lease).await } else { Ok(true) }
    }

    pub async fn unlock(&self, session: &str, holder: &str) -> Result<(), Error> {
        if let Self::Redis(redis) = self { redis.unlock(session, holder).await } else { Ok(()) }
    }

    pub async fn check(&self) -> Result<(), Error> {
        if let Self::Redis(redis) = self { redis.check().await } else { Ok(()) }
    }

    pub fn sweep(&self) {
        if let Self::Memory(memory) = self {
            memory.sweep();
        }
    }
}
