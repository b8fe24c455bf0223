//! The organisations that tabs have open.
//!
//! The server has no "current" one. Each request carries the key of the connection that its tab shows, so nothing
//! done in one tab can redirect another's calls. Signing in may lead to another organisation, so it retires the key.

use std::collections::{BTreeSet, HashMap};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard};

use cordboard_executor::internal::Profiles;
use cordboard_executor::{CallContext, Client, Credentials, Error};
use cordboard_registry::Json;
use cordboard_runs::Journals;
use tokio::sync::OnceCell;

use crate::mutex::lock;
use crate::name_cache::NameCache;
use crate::random::random_text;
use crate::{Connect, Settings, Switching};

pub struct Org {
    pub key: String,
    /// The profile that was switched to. `None` is the connection that the explorer started on.
    pub switched_to: Option<String>,
    pub client: Client,
    pub is_sandbox: bool,
    pub allow_writes: bool,
    /// Where this caller's runs are journaled.
    pub journals: Option<PathBuf>,
    pub names: NameCache,
    organization: OnceCell<Json>,
}

impl Org {
    fn new(
        switched_to: Option<String>,
        client: &Client,
        is_sandbox: bool,
        allow_writes: bool,
        journals: Option<PathBuf>,
    ) -> Result<Self, Error> {
        let mut context = CallContext::default();
        context.mode.read_only = !allow_writes;
        context.org.clone_from(&client.connection().profile);
        let key = random_text()?;
        let client = client.with_context(context);
        Ok(Self {
            key,
            switched_to,
            client,
            is_sandbox,
            allow_writes,
            journals,
            names: NameCache::default(),
            organization: OnceCell::new(),
        })
    }

    /// The policy, and not read-only mode, refuses a member's writes, so that each refusal is logged.
    pub fn of_member(settings: &Settings, key: String, organization: Json) -> Self {
        Self {
            key,
            switched_to: None,
            client: settings.client.clone(),
            is_sandbox: false,
            allow_writes: settings.allow_writes,
            journals: settings.journals.clone(),
            names: NameCache::default(),
            organization: organization.into(),
        }
    }

    /// The same connection, with someone else's journals.
    pub fn with_journals(&self, journals: PathBuf) -> Self {
        Self {
            key: self.key.clone(),
            switched_to: self.switched_to.clone(),
            client: self.client.clone(),
            journals: Some(journals),
            names: NameCache::default(),
            organization: self.organization.clone(),
            ..*self
        }
    }

    /// `{id, name}`, as the platform gives it for the token.
    pub async fn organization(&self) -> Result<&Json, Error> {
        let ask =
            async || Ok(self.client.check_token().await?.view().at("organization").map(|org| org.to_owned()).into());
        self.organization.get_or_try_init(ask).await
    }

    pub fn journals(&self) -> Result<Journals, Error> {
        self.journals
            .as_ref()
            .map(Journals::at)
            .ok_or_else(|| Error::refused("there is no home folder for journals; set CORDBOARD_HOME"))
    }

    /// What its recent runs are filed under.
    pub fn identity(&self) -> String {
        let id = self.organization.get().and_then(|organization| organization.view().at("id")?.as_str());
        id.map_or_else(|| self.client.api_url().to_owned(), String::from)
    }

    /// Whether it is set up for a person, who signs in with a browser.
    pub fn is_for_a_person(&self) -> bool {
        let credentials = &self.client.connection().credentials;
        credentials.oauth_client().is_some() && !credentials.is_client_credentials()
    }
}

pub struct Orgs {
    open: Mutex<HashMap<Option<String>, Arc<Org>>>,
    switching: Option<Switching>,
    connect: Connect,
    /// The profile that the explorer started on, if it did on one.
    pub first_profile: Option<String>,
}

impl Orgs {
    pub fn new(settings: &Settings) -> Result<Self, Error> {
        let first =
            Org::new(None, &settings.client, settings.is_sandbox, settings.allow_writes, settings.journals.clone())?;
        Ok(Self::with_first(first, settings))
    }

    pub fn with_first(first: Org, settings: &Settings) -> Self {
        Self {
            open: Mutex::new(HashMap::from([(None, Arc::new(first))])),
            switching: settings.switching.clone(),
            connect: settings.connect.clone(),
            first_profile: settings.client.connection().profile.clone(),
        }
    }

    pub fn profiles(&self) -> Result<BTreeSet<String>, Error> {
        let Some(Switching { selection, .. }) = &self.switching else { return Ok(BTreeSet::new()) };
        let mut names = BTreeSet::from_iter(selection.gc_profile_names()?);
        if let Ok(home) = selection.home() {
            names.extend(Profiles::open(&home)?.iter().map(|(name, _)| name.to_owned()));
        }
        Ok(names)
    }

    pub fn with_key(&self, key: &[u8]) -> Option<Arc<Org>> {
        self.lock().values().find(|org| org.key.as_bytes() == key).cloned()
    }

    /// A profile's organisation, or with `None` the one that the explorer started on.
    pub fn open(&self, profile: Option<String>) -> Result<Arc<Org>, Error> {
        let profile = profile.filter(|name| Some(name) != self.first_profile.as_ref());
        let mut open = self.lock();
        if let Some(org) = open.get(&profile) {
            return Ok(org.clone());
        }
        let Some(Switching { mut selection, allow_writes }) = self.switching.clone() else {
            return Err(Error::refused(
                "this explorer cannot switch profiles, since it is a team's or is held to the sandbox",
            ));
        };
        selection.profile.clone_from(&profile);
        let journals = selection.home().ok().map(|home| home.join("journals"));
        let client = (self.connect.0)(selection.connection()?)?;
        let org = Arc::new(Org::new(profile.clone(), &client, false, allow_writes, journals)?);
        open.insert(profile, org.clone());
        Ok(org)
    }

    /// Exchanges the credentials for a token, and only then takes the place of `old`.
    pub async fn sign_in(&self, old: &Org, credentials: Credentials) -> Result<(), Error> {
        let mut connection = old.client.connection().clone();
        connection.credentials = credentials;
        let client = (self.connect.0)(connection)?;
        client.sign_in().await?;
        let org = Org::new(old.switched_to.clone(), &client, old.is_sandbox, old.allow_writes, old.journals.clone())?;
        self.lock().insert(old.switched_to.clone(), Arc::new(org));
        Ok(())
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<Option<String>, Arc<Org>>> {
        lock(&self.open)
    }
}
