//! The configuration file, checked whole before anything listens.

use std::net::{Ipv4Addr, SocketAddr};
use std::num::NonZeroU32;
use std::path::PathBuf;
use std::time::Duration;

use cordboard_executor::Error;
use serde::Deserialize;
use toml::Spanned;
use url::{Host, Url};

use super::TeamSettings;
use super::environment::variable;
use super::policy::LivePolicy;
use super::store::Store;
use super::tenant::{RawOrg, Tenant};
use super::toml_file::{TomlFile, read_text};
use super::vault::Vault;
use crate::files::RETENTION;
use crate::random::random_text;

const USUAL_PORT: u16 = 7421;
const SHORTEST_KEY: usize = 32;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RawFile {
    #[serde(rename = "version")]
    _version: Option<u32>,
    listen: Option<Spanned<String>>,
    metrics_listen: Option<Spanned<String>>,
    public_url: Option<Spanned<String>>,
    policy: PathBuf,
    data: Option<PathBuf>,
    audit: Option<PathBuf>,
    key_file: Option<PathBuf>,
    #[serde(default)]
    orgs: Vec<RawOrg>,
    #[serde(default)]
    sessions: Lifetimes,
    #[serde(default)]
    limits: Limits,
    #[serde(default)]
    approvals: RawApprovals,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct RawApprovals {
    expiry_seconds: Option<Positive>,
    webhook_env: Option<Spanned<String>>,
    webhook_file: Option<PathBuf>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(transparent)]
pub struct Positive(NonZeroU32);

impl Positive {
    fn of(number: u32) -> Self {
        Self(NonZeroU32::new(number).unwrap_or(NonZeroU32::MIN))
    }

    pub fn count(self) -> usize {
        self.0.get() as usize
    }

    pub fn duration(self) -> Duration {
        Duration::from_secs(self.0.get().into())
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Lifetimes {
    pub idle_seconds: Positive,
    pub lifetime_seconds: Positive,
    pub recheck_seconds: Positive,
}

impl Default for Lifetimes {
    fn default() -> Self {
        let [idle_seconds, lifetime_seconds, recheck_seconds] = [3600, 12 * 3600, 300].map(Positive::of);
        Self { idle_seconds, lifetime_seconds, recheck_seconds }
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Limits {
    pub body_bytes: Positive,
    pub requests_a_minute: Positive,
    pub requests_at_once: Positive,
    pub stop_seconds: Positive,
}

impl Default for Limits {
    fn default() -> Self {
        let [body_bytes, requests_a_minute, requests_at_once, stop_seconds] =
            [16 << 20, 1200, 64, 30].map(Positive::of);
        Self { body_bytes, requests_a_minute, requests_at_once, stop_seconds }
    }
}

pub struct Config {
    pub listen: SocketAddr,
    pub metrics_listen: Option<SocketAddr>,
    pub public_url: Option<Url>,
    pub data: PathBuf,
    pub audit: PathBuf,
    pub tenants: Vec<Tenant>,
    pub policy: LivePolicy,
    pub approval_life: Duration,
    /// Whoever has it can post to the channel, so it is never shown.
    pub webhook: Option<String>,
    pub vault: Vault,
    pub store: Store,
    pub sessions: Lifetimes,
    pub limits: Limits,
}

impl Config {
    pub fn read(settings: &TeamSettings) -> Result<Self, Error> {
        let (file, written) = TomlFile::read::<RawFile>(&settings.config)?;
        let address = |given: &Spanned<String>| {
            let wanted = "this must be an IP address and a port, such as 127.0.0.1:7421";
            given.get_ref().trim().replace("localhost", "127.0.0.1").parse().map_err(|_| file.at(given.span(), wanted))
        };
        let listen = settings.listen.or(written.listen.as_ref().map(address).transpose()?);
        let listen: SocketAddr = listen.unwrap_or((Ipv4Addr::LOCALHOST, USUAL_PORT).into());
        let metrics_listen: Option<SocketAddr> = written.metrics_listen.as_ref().map(address).transpose()?;
        let public_url =
            written.public_url.map(|given| public_url(given.get_ref()).map_err(|why| file.at(given.span(), why)));
        let public_url = public_url.transpose()?;
        let exposed = [Some(listen), metrics_listen].into_iter().flatten().find(|address| !address.ip().is_loopback());
        if let Some(exposed) = exposed.filter(|_| public_url.as_ref().is_none_or(|url| url.scheme() != "https")) {
            return Err(file.fault(format!(
                "{exposed} is beyond loopback, so `public_url` must give the https:// address of the TLS proxy in front"
            )));
        }

        let tenants = Tenant::all(&file, written.orgs, settings)?;
        let redis_url = variable("CORDBOARD_REDIS_URL");
        let key = match (variable("CORDBOARD_SESSION_KEY"), &written.key_file) {
            (None, Some(path)) => Some(read_text(&file.beside(path))?.trim().to_owned()),
            (key, _) => key,
        };
        let how = "set CORDBOARD_SESSION_KEY or `key_file` to the output of `openssl rand -base64 32`";
        let vault = match key {
            Some(key) if key.len() >= SHORTEST_KEY => Vault::new(&key),
            Some(_) => return Err(Error::refused(format!("the key has fewer than {SHORTEST_KEY} characters; {how}"))),
            None if redis_url.is_some() => {
                return Err(Error::refused(format!("sessions in Redis need a key that every replica has; {how}")));
            }
            None => Vault::new(&random_text()?),
        };
        let data = file.beside(&written.data.unwrap_or_else(|| "data".into()));
        let audit = settings.audit.clone().or_else(|| written.audit.map(|path| file.beside(&path)));
        let RawApprovals { expiry_seconds, webhook_env, webhook_file } = written.approvals;
        let approval_life = expiry_seconds.map_or(RETENTION, Positive::duration);
        if approval_life > RETENTION {
            return Err(file.fault("`approvals.expiry_seconds` is at most 86400, since a plan is held for a day"));
        }
        let webhook = file.secret("webhook", webhook_env.as_ref(), webhook_file.as_deref())?;
        if webhook.as_ref().is_some_and(|link| !Url::parse(link).is_ok_and(|url| is_private(&url))) {
            return Err(file.fault("the webhook must be an address that starts with https://"));
        }
        Ok(Self {
            policy: LivePolicy::read(file.beside(&written.policy), data.clone(), &tenants, settings)?,
            approval_life,
            webhook,
            store: Store::new(redis_url.as_deref(), settings.warn)?,
            audit: audit.unwrap_or_else(|| data.join("audit.jsonl")),
            sessions: written.sessions,
            limits: written.limits,
            listen,
            metrics_listen,
            public_url,
            data,
            tenants,
            vault,
        })
    }
}

fn public_url(given: &str) -> Result<Url, &'static str> {
    let url = Url::parse(given.trim())
        .map_err(|_| "`public_url` must be an address such as https://cordboard.example.com")?;
    if !is_private(&url) {
        return Err("`public_url` must start with https:// or, on loopback, http://");
    }
    if url.as_str() != format!("{}/", url.origin().ascii_serialization()) {
        return Err("`public_url` may have a host and a port, but no path, user or query");
    }
    Ok(url)
}

/// Whether what is sent to it is encrypted, or stays on this machine.
fn is_private(url: &Url) -> bool {
    let is_loopback = match url.host() {
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        other => other == Some(Host::Domain("localhost")),
    };
    url.scheme() == "https" || (url.scheme() == "http" && is_loopback)
}
