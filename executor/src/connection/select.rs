//! Chooses the connection: a named profile whole, or else flags, then the environment, then the default profile.

use std::collections::HashMap;
use std::fmt;
use std::path::PathBuf;

use cordboard_registry::Remedy;
use etcetera::BaseStrategy;

use super::gc::GcProfiles;
use super::profiles::Profiles;
use super::settings::ServiceSource;
use crate::auth::Source;
use crate::{Connection, Credentials, Error, ErrorKind, OAuthClient, Region};

/// What the user asked for, with the environment that it is read against.
#[derive(Clone, Default)]
#[non_exhaustive]
pub struct Selection {
    /// A profile of ours or of `gc`. It wins whole: the region and the connection's variables are then ignored.
    pub profile: Option<String>,
    /// A region, in place of the environment's.
    pub region: Option<String>,
    /// Allows plain `http` beyond loopback.
    pub allow_http: bool,
    variables: HashMap<String, String>,
    user_home: Option<PathBuf>,
    usual_home: Option<PathBuf>,
}

impl Connection {
    /// What the environment names, or else the default profile.
    pub fn from_env() -> Result<Self, Error> {
        Selection::from_env().connection()
    }
}

impl Selection {
    /// Reads this process's environment.
    pub fn from_env() -> Self {
        let is_ours = |name: &str| name.starts_with("GENESYSCLOUD_") || name.starts_with("CORDBOARD_");
        let variables = std::env::vars_os()
            .filter_map(|(name, value)| Some((name.into_string().ok().filter(|name| is_ours(name))?, value)))
            .map(|(name, value)| (name, value.to_string_lossy().trim().to_owned()))
            .filter(|(_, value)| !value.is_empty());
        let usual_home = etcetera::choose_base_strategy().ok().map(|folders| folders.config_dir().join("cordboard"));
        Self { variables: variables.collect(), user_home: etcetera::home_dir().ok(), usual_home, ..Self::default() }
    }

    /// The folder of profiles and cached tokens: `CORDBOARD_HOME`, or `cordboard` in the user's settings folder.
    pub fn home(&self) -> Result<PathBuf, Error> {
        let home = self.variable("CORDBOARD_HOME").map(PathBuf::from).or_else(|| self.usual_home.clone());
        home.ok_or_else(|| Error::refused("there is no home folder to keep profiles in; set CORDBOARD_HOME"))
    }

    /// The names of the profiles in `~/.gc/config.toml`.
    pub fn gc_profile_names(&self) -> Result<Vec<String>, Error> {
        Ok(self.gc()?.names().cloned().collect())
    }

    /// The profiles that `a,b` names, each once. `None` for one profile, even one with a comma in its name.
    pub fn several_profiles(&self) -> Result<Option<Vec<String>>, Error> {
        let Some(given) = self.profile.as_ref().filter(|given| given.contains(',')) else { return Ok(None) };
        if self.profile_names()?.contains(given) {
            return Ok(None);
        }
        let mut names: Vec<String> = Vec::new();
        for name in given.split(',').map(str::trim) {
            if name.is_empty() {
                return Err(Error::refused(format!("the list of profiles `{given}` has an empty name")));
            }
            self.check_is_profile(name)?;
            names.extend((!names.iter().any(|known| known == name)).then(|| name.to_owned()));
        }
        Ok(Some(names))
    }

    fn profile_names(&self) -> Result<Vec<String>, Error> {
        let mut names = Vec::from_iter(self.ours()?.iter().flat_map(Profiles::iter).map(|(name, _)| name.to_owned()));
        names.extend(self.gc_profile_names()?);
        Ok(names)
    }

    fn check_is_profile(&self, name: &str) -> Result<(), Error> {
        let is_ours = self.ours()?.is_some_and(|ours| ours.iter().any(|(own, _)| own == name));
        // One of gc's that is broken is still a profile, and says what is wrong when it is used.
        if is_ours || !matches!(self.gc()?.connection(name), Ok(None)) { Ok(()) } else { Err(self.unknown(name)?) }
    }

    fn unknown(&self, name: &str) -> Result<Error, Error> {
        let unknown = format!("no profile is named `{name}`");
        Ok(match self.profile_names()?.join(", ") {
            names if names.is_empty() => Error::refused(unknown).with_remedy(Remedy::AddProfile),
            names => Error::refused(format!("{unknown}; there are: {names}")),
        })
    }

    /// The connection. Its credentials are empty if no source has any.
    pub fn connection(&self) -> Result<Connection, Error> {
        let mut connection = match &self.profile {
            Some(name) => self.named_profile(name)?,
            None => self.unnamed()?,
        };
        connection.service_source =
            if self.profile.is_some() { ServiceSource::EnvironmentIfUnset } else { ServiceSource::Environment };
        connection.allow_http = self.allow_http;
        connection.home = self.home().ok();
        connection.redis_url = self.variable("CORDBOARD_REDIS_URL").map(Into::into);
        if let Some(text) =
            self.variable("CORDBOARD_RATE_LIMIT").filter(|_| self.profile.is_none() || connection.rate_limit.is_none())
        {
            let refuse =
                |_| Error::refused("CORDBOARD_RATE_LIMIT must be a whole number of requests a minute, above 0");
            connection.rate_limit = Some(text.parse().map_err(refuse)?);
        }
        Ok(connection)
    }

    fn variable(&self, name: &str) -> Option<String> {
        self.variables.get(name).cloned()
    }

    fn ours(&self) -> Result<Option<Profiles>, Error> {
        self.home().ok().map(|home| Profiles::open(&home)).transpose()
    }

    fn gc(&self) -> Result<GcProfiles, Error> {
        GcProfiles::open(self.user_home.as_deref())
    }

    fn named_profile(&self, name: &str) -> Result<Connection, Error> {
        let ours = self.ours()?;
        let found = match ours.as_ref().map(|ours| ours.connection(name)).transpose()?.flatten() {
            Some(connection) => Some(connection),
            None => self.gc()?.connection(name)?,
        };
        let Some(mut connection) = found else { return Err(self.unknown(name)?) };
        if self.region.is_some() {
            connection.notes.push(format!("the region given is ignored, since the profile `{name}` has its own"));
        }
        Ok(connection)
    }

    fn default_profile(&self) -> Result<Option<Connection>, Error> {
        let (name, source) = match self.variable("CORDBOARD_PROFILE") {
            Some(name) => (name, "CORDBOARD_PROFILE"),
            None => match self.ours()?.as_ref().and_then(Profiles::default_name) {
                Some(name) => (name.to_owned(), "`default` in profiles.toml"),
                None => return self.gc()?.connection("default"),
            },
        };
        self.check_is_profile(&name).map_err(|error| error.during(format!("{source} names the default profile")))?;
        Self { region: None, ..self.clone() }.named_profile(&name).map(Some)
    }

    fn unnamed(&self) -> Result<Connection, Error> {
        let region: Option<Region> = self
            .region
            .clone()
            .or_else(|| self.variable("GENESYSCLOUD_REGION"))
            .as_deref()
            .map(str::parse)
            .transpose()?;
        let mut connection = Connection {
            region: region.unwrap_or_default(),
            api_url: self.variable("CORDBOARD_API_URL"),
            login_url: self.variable("CORDBOARD_LOGIN_URL"),
            credentials: self.credentials()?,
            ..Connection::default()
        };
        if !connection.credentials.is_empty() && self.variable("CORDBOARD_PROFILE").is_some() {
            connection.notes.push("CORDBOARD_PROFILE is not used, since the environment has credentials".into());
        }
        if connection.credentials.is_empty()
            && let Some(profile) = self.default_profile()?
        {
            let names_other_hosts = connection.api_url.is_some() || connection.login_url.is_some();
            if names_other_hosts || region.is_some_and(|region| region != profile.region) {
                connection.notes.push("the default profile is not used, since another region or host is named".into());
            } else {
                connection = profile;
            }
        }
        let path = |name: &str| self.variable(name).map(PathBuf::from);
        connection.guest_token = self.variable("CORDBOARD_GUEST_TOKEN").map(Into::into);
        connection.ca_file = path("CORDBOARD_CA_FILE").or(connection.ca_file);
        if let Some(certificate) = path("CORDBOARD_CLIENT_CERTIFICATE_FILE") {
            connection.client_certificate_file = Some(certificate);
            connection.client_key_file = path("CORDBOARD_CLIENT_KEY_FILE");
        }
        Ok(connection)
    }

    fn credentials(&self) -> Result<Credentials, Error> {
        let names = ["GENESYSCLOUD_ACCESS_TOKEN", "GENESYSCLOUD_OAUTHCLIENT_ID", "GENESYSCLOUD_OAUTHCLIENT_SECRET"];
        Ok(match names.map(|name| self.variable(name)) {
            [Some(token), ..] => Credentials::access_token(&token),
            [_, Some(id), Some(secret)] => Credentials::client(id, secret),
            // An id alone is a person's client, whose token `cordboard login` leaves in the cache.
            [_, Some(id), None] => Source::Person(OAuthClient::public(id)).into(),
            [_, None, Some(_)] => {
                return Err(Error::new(
                    ErrorKind::NotSignedIn,
                    format!("{} is set, but {} is not", names[2], names[1]),
                ));
            }
            [None, None, None] => Credentials::default(),
        })
    }
}

/// The variables are left out, since they hold secrets.
impl fmt::Debug for Selection {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Selection")
            .field("profile", &self.profile)
            .field("region", &self.region)
            .finish_non_exhaustive()
    }
}
