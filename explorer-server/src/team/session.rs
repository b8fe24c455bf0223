//! One session in the store: whose it is, and their token.

use std::sync::Arc;
use std::time::{Duration, UNIX_EPOCH};

use cordboard_executor::{Error, StoredToken, TokenStore};
use futures_util::future::BoxFuture;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::common::Common;
use super::membership::Person;

const RECORD: &str = "record";
const TOKEN: &str = "token";

#[derive(Serialize, Deserialize)]
pub struct Record {
    pub org: String,
    pub org_name: String,
    pub person: Person,
    /// Milliseconds since 1970.
    pub began: u64,
}

#[derive(Clone)]
pub struct Session {
    common: Arc<Common>,
    /// A keyed hash of the cookie, so the store holds nothing that a browser could present.
    pub name: String,
}

pub fn now() -> u64 {
    UNIX_EPOCH.elapsed().unwrap_or_default().as_millis().try_into().unwrap_or_default()
}

impl Session {
    pub fn of(common: &Arc<Common>, cookie: &str) -> Self {
        Self::named(common, common.config.vault.name(cookie))
    }

    pub fn named(common: &Arc<Common>, name: String) -> Self {
        Self { common: common.clone(), name }
    }

    pub async fn record(&self) -> Result<Option<Record>, Error> {
        self.get(RECORD).await
    }

    pub async fn set_record(&self, record: &Record) -> Result<(), Error> {
        self.set(RECORD, record).await
    }

    async fn get<T: DeserializeOwned>(&self, field: &'static str) -> Result<Option<T>, Error> {
        let config = &self.common.config;
        let sealed = config.store.get(&self.name, field).await?;
        Ok(sealed.and_then(|sealed| config.vault.open_json(&format!("{field} {}", self.name), sealed)))
    }

    async fn set(&self, field: &'static str, value: &(impl Serialize + Sync)) -> Result<(), Error> {
        let config = &self.common.config;
        config.store.set(&self.name, field, config.vault.seal_json(&format!("{field} {}", self.name), value)?).await
    }
}

impl TokenStore for Session {
    fn load(&self) -> BoxFuture<'_, Result<Option<StoredToken>, Error>> {
        Box::pin(self.get(TOKEN))
    }

    fn save(&self, token: StoredToken) -> BoxFuture<'_, Result<(), Error>> {
        Box::pin(async move { self.set(TOKEN, &token).await })
    }

    fn clear(&self) -> BoxFuture<'_, Result<(), Error>> {
        Box::pin(self.common.config.store.remove(&self.name))
    }

    fn try_lock<'a>(&'a self, holder: &'a str, lease: Duration) -> BoxFuture<'a, Result<bool, Error>> {
        Box::pin(self.common.config.store.try_lock(&self.name, holder, lease))
    }

    fn unlock<'a>(&'a self, holder: &'a str) -> BoxFuture<'a, Result<(), Error>> {
        Box::pin(self.common.config.store.unlock(&self.name, holder))
    }
}
