//! Our own profiles: `profiles.toml`, which holds no secret.

use std::collections::BTreeMap;
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};

use cordboard_files::LockedFile;
use cordboard_registry::Remedy;
use serde::{Deserialize, Serialize};

use super::Hosts;
use super::service::{Secret, ServiceConnection};
use super::text_file::read_toml;
use crate::auth::{SecretStore, Source};
use crate::{Connection, Error, ErrorKind, OAuthClient};

const FILE_NAME: &str = "profiles.toml";
const VERSION: u32 = 1;

/// The profiles of one home folder.
#[derive(Debug)]
pub struct Profiles {
    home: PathBuf,
    stored: Stored,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Stored {
    version: u32,
    default: Option<String>,
    profiles: BTreeMap<String, Profile>,
}

impl Default for Stored {
    fn default() -> Self {
        Self { version: VERSION, default: None, profiles: BTreeMap::new() }
    }
}

/// One organisation's settings. [`Connection`] explains the fields that it shares.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Profile {
    pub region: Option<String>,
    pub client_id: String,
    pub grant: Grant,
    pub user: Option<String>,
    pub redirect_uri: Option<String>,
    pub api_url: Option<String>,
    pub login_url: Option<String>,
    pub rate_limit: Option<NonZeroU32>,
    pub time_zone: Option<String>,
    pub ca_file: Option<PathBuf>,
    pub client_certificate_file: Option<PathBuf>,
    pub client_key_file: Option<PathBuf>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub services: BTreeMap<String, ProfileService>,
}

/// A profile's settings for another service. Its secret is the password of `user`, the secret of `client_id`, or
/// with neither a token.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct ProfileService {
    pub url: Option<String>,
    pub login_url: Option<String>,
    pub user: Option<String>,
    pub client_id: Option<String>,
    pub rate_limit: Option<NonZeroU32>,
}

/// Who a profile signs in as.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Grant {
    /// The OAuth client itself, with its secret.
    #[default]
    ClientCredentials,
    /// A person, who signs in with a browser.
    Browser,
}

impl Profiles {
    /// Reads the profiles in a home folder. There are none if the file is not there.
    pub fn open(home: &Path) -> Result<Self, Error> {
        #[derive(Deserialize)]
        struct Versioned {
            version: Option<u32>,
        }
        let path = home.join(FILE_NAME);
        if let Some(Versioned { version: Some(version) }) = read_toml(&path)?
            && version > VERSION
        {
            return Err(Error::refused(format!(
                "{} has format version {version}; upgrade Cordboard to read it",
                path.display()
            )));
        }
        Ok(Self { home: home.to_owned(), stored: read_toml(&path)?.unwrap_or_default() })
    }

    /// Each profile, by name.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Profile)> {
        self.stored.profiles.iter().map(|(name, profile)| (name.as_str(), profile))
    }

    /// The profile that is used when none is named.
    pub fn default_name(&self) -> Option<&str> {
        self.stored.default.as_deref()
    }

    /// Adds a profile. The first becomes the default. Its secret goes to the token cache's folder.
    pub fn save(
        &mut self,
        name: &str,
        mut profile: Profile,
        client_secret: Option<&str>,
        may_replace: bool,
    ) -> Result<(), Error> {
        let mut trial = profile.connection(name, None)?;
        trial.allow_http = true;
        trial.hosts()?.login()?;
        if profile.grant == Grant::ClientCredentials && client_secret.is_none() {
            return Err(Error::refused("a client credentials profile needs the client's secret"));
        }
        let file = self.lock_and_reread()?;
        if !may_replace && self.stored.profiles.contains_key(name) {
            let message = format!("the profile `{name}` exists, and this would replace it and its secret");
            return Err(Error::refused(message).with_remedy(Remedy::AllowReplace));
        }
        self.save_secret(name, client_secret)?;
        if self.stored.profiles.is_empty() {
            self.stored.default = Some(name.to_owned());
        }
        profile.services = self.stored.profiles.remove(name).map(|old| old.services).unwrap_or_default();
        self.stored.profiles.insert(name.to_owned(), profile);
        self.write(&file)
    }

    /// Replaces a profile's settings for a service, with their secret. With `None` it removes them.
    pub fn save_service(
        &mut self,
        profile: &str,
        name: &str,
        settings: Option<ProfileService>,
        secret: Option<&str>,
    ) -> Result<(), Error> {
        if let Some(ProfileService { url: Some(url), login_url, .. }) = &settings {
            Hosts::of_service(name, url, login_url.as_deref(), true)?;
        }
        let file = self.lock_and_reread()?;
        self.known(profile)?;
        // The old secret goes first, so that it is never left beside a new address.
        self.save_service_secret(profile, name, None)?;
        let services = &mut self.stored.profiles.entry(profile.to_owned()).or_default().services;
        match settings {
            Some(settings) => services.insert(name.to_owned(), settings),
            None => services.remove(name),
        };
        self.write(&file)?;
        self.save_service_secret(profile, name, secret)
    }

    fn save_service_secret(&self, profile: &str, service: &str, secret: Option<&str>) -> Result<(), Error> {
        let saved = SecretStore::of_service(&self.home, profile, service).save(secret);
        saved.map_err(|cause| Error::file("write to", &self.home, cause))
    }

    /// Makes a profile the default.
    pub fn set_default(&mut self, name: &str) -> Result<(), Error> {
        let file = self.lock_and_reread()?;
        self.known(name)?;
        self.stored.default = Some(name.to_owned());
        self.write(&file)
    }

    /// Removes a profile, its secret and its cached token. No other becomes the default unasked.
    pub fn remove(&mut self, name: &str) -> Result<(), Error> {
        let file = self.lock_and_reread()?;
        self.known(name)?;
        if let Ok(Some(connection)) = self.connection(name) {
            let connection = Connection { home: Some(self.home.clone()), allow_http: true, ..connection };
            connection
                .hosts()
                .ok()
                .and_then(|hosts| connection.cache(&hosts))
                .map_or(Ok(()), |cache| cache.remove_in_turn())?;
        }
        let services = self.stored.profiles.remove(name).map(|profile| profile.services).unwrap_or_default();
        services.keys().try_for_each(|service| self.save_service_secret(name, service, None))?;
        self.stored.default.take_if(|default| default == name);
        self.write(&file)?;
        self.save_secret(name, None)
    }

    pub(super) fn connection(&self, name: &str) -> Result<Option<Connection>, Error> {
        let Some(profile) = self.stored.profiles.get(name) else { return Ok(None) };
        let secret = SecretStore::new(&self.home, name).load();
        if profile.grant == Grant::ClientCredentials && secret.is_none() {
            let message = format!("the profile `{name}` has no stored secret");
            return Err(Error::new(ErrorKind::NotSignedIn, message).with_remedy(Remedy::AddProfile));
        }
        let services = profile.services.iter().map(|(service, settings)| {
            (service.clone(), settings.connection(SecretStore::of_service(&self.home, name, service).load()))
        });
        Ok(Some(Connection { profile_services: services.collect(), ..profile.connection(name, secret)? }))
    }

    fn known(&self, name: &str) -> Result<(), Error> {
        self.stored
            .profiles
            .get(name)
            .map(drop)
            .ok_or_else(|| Error::refused(format!("Cordboard has no profile `{name}`")))
    }

    fn save_secret(&self, name: &str, secret: Option<&str>) -> Result<(), Error> {
        SecretStore::new(&self.home, name).save(secret).map_err(|cause| Error::file("write to", &self.home, cause))
    }

    /// Another process may have changed the profiles since they were read. The lock covers their secrets too.
    fn lock_and_reread(&mut self) -> Result<LockedFile, Error> {
        let path = self.home.join(FILE_NAME);
        let file = LockedFile::wait(&path).map_err(|cause| Error::file("write", &path, cause))?;
        *self = Self::open(&self.home)?;
        Ok(file)
    }

    fn write(&self, file: &LockedFile) -> Result<(), Error> {
        let text = toml::to_string(&self.stored).map_err(|cause| Error::file("write", file.path(), cause))?;
        file.replace(text.as_bytes()).map_err(|cause| Error::file("write", file.path(), cause))
    }
}

impl ProfileService {
    fn connection(&self, secret: Option<secrecy::SecretString>) -> ServiceConnection {
        let Self { url, login_url, user, client_id, rate_limit } = self.clone();
        let secret = secret.map(|secret| match (user, client_id) {
            (Some(user), _) => Secret::Password { user, password: secret },
            (_, Some(id)) => Secret::Client { id, secret },
            _ => Secret::Token(secret),
        });
        ServiceConnection { url, login_url, rate_limit, secret }
    }
}

impl Profile {
    fn connection(&self, name: &str, secret: Option<secrecy::SecretString>) -> Result<Connection, Error> {
        if name.is_empty() || self.client_id.is_empty() {
            return Err(Error::refused(format!("the profile `{name}` needs a name and a client id")));
        }
        let client = OAuthClient { id: self.client_id.clone(), secret };
        let Self {
            user,
            redirect_uri,
            api_url,
            login_url,
            rate_limit,
            ca_file,
            client_certificate_file,
            client_key_file,
            ..
        } = self.clone();
        Ok(Connection {
            region: self.region.as_deref().map(str::parse).transpose()?.unwrap_or_default(),
            credentials: if self.grant == Grant::Browser { Source::Person(client) } else { Source::Client(client) }
                .into(),
            profile: Some(name.to_owned()),
            time_zone: self.time_zone.clone(),
            user,
            redirect_uri,
            api_url,
            login_url,
            rate_limit,
            ca_file,
            client_certificate_file,
            client_key_file,
            ..Connection::default()
        })
    }
}
