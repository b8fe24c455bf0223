//! The policy that is in force, which follows its file and its pins.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use cordboard_executor::{Client, Error};
use cordboard_registry::Registry;

use super::grant::{Grant, InForce};
use super::overlaps::RouteOverlaps;
use super::pins::{Pin, Pins};
use super::resolve::{resolve, unpinned};
use super::rule::{Policy, holds_in, listed};
use crate::blocking;
use crate::mutex::lock;
use crate::team::TeamSettings;
use crate::team::membership::Membership;
use crate::team::tenant::Tenant;
use crate::team::toml_file::read_text;

pub struct LivePolicy {
    path: PathBuf,
    /// The file as it was when the server started.
    pub first_text: Option<String>,
    data: PathBuf,
    pub registry: Registry,
    pub overlaps: RouteOverlaps,
    current: Mutex<Arc<InForce>>,
    /// Why the file is not what is in force.
    fault: Mutex<Option<String>>,
    resolving: tokio::sync::Mutex<()>,
    warn: fn(&str),
}

impl LivePolicy {
    pub fn read(path: PathBuf, data: PathBuf, tenants: &[Tenant], settings: &TeamSettings) -> Result<Self, Error> {
        let first_text = read_text(&path).ok();
        let policy = Arc::new(Policy::read(&path, &settings.registry, tenants)?);
        let current = InForce { policy, pins: Pins::read(&data)?, read_only: settings.read_only };
        Ok(Self {
            path,
            first_text,
            data,
            registry: settings.registry.clone(),
            overlaps: RouteOverlaps::new(&settings.registry),
            current: Mutex::new(Arc::new(current)),
            fault: Mutex::default(),
            resolving: Default::default(),
            warn: settings.warn,
        })
    }

    fn current(&self) -> Arc<InForce> {
        lock(&self.current).clone()
    }

    fn replace(&self, policy: Option<Arc<Policy>>, pins: Option<Pins>) {
        let mut current = lock(&self.current);
        if policy.is_some() || pins.as_ref() != Some(&current.pins) {
            let policy = policy.unwrap_or_else(|| current.policy.clone());
            let pins = pins.unwrap_or_else(|| current.pins.clone());
            *current = Arc::new(InForce { policy, pins, read_only: current.read_only });
        }
    }

    pub fn text(&self) -> Option<String> {
        read_text(&self.path).ok()
    }

    pub fn summary(&self) -> String {
        let current = self.current();
        current.policy.summary() + &String::from_iter(current.pins.pins.iter().map(|pin| format!("Pinned: {pin}.\n")))
    }

    /// For a person, or for a service token under its rule.
    pub fn grant(&self, org: &str, membership: Option<Arc<Membership>>, rule: Option<&str>) -> Grant {
        Grant::new(self.current(), org, membership, rule)
    }

    pub fn is_current(&self, grant: &Grant) -> bool {
        Arc::ptr_eq(&lock(&self.current), &grant.source)
    }

    pub fn has_rule(&self, org: &str, name: &str) -> bool {
        self.current().policy.rules.iter().any(|rule| rule.name.as_deref() == Some(name) && holds_in(&rule.orgs, org))
    }

    /// What an admin should know: a file that is not in force, and names that allow nothing.
    pub fn problems(&self, org: &str) -> Vec<String> {
        let current = self.current();
        let pins = current.policy.names(org).into_iter().filter_map(|(kind, name)| current.pins.get(org, kind, name));
        lock(&self.fault).iter().cloned().chain(pins.filter(|pin| pin.is_refused()).map(Pin::warning)).collect()
    }

    /// Pins what this person can look up. A name that is missing or shared is noted as refused, or the first group
    /// to be given it later would have its rights.
    pub async fn pin_names(&self, org: &str, client: &Client, person: Option<&Membership>) -> Result<(), Error> {
        let current = self.current();
        if unpinned(&current.policy, &current.pins, org).is_empty() {
            return Ok(());
        }
        let _turn = self.resolving.lock().await;
        let current = self.current();
        let found = resolve(&unpinned(&current.policy, &current.pins, org), org, client, person).await?;
        found.iter().filter(|pin| pin.is_refused()).for_each(|pin| (self.warn)(&pin.warning()));
        self.keep(found)
    }

    /// With a login of its own the server need not wait for anyone, and refuses a policy with a bad name whole.
    async fn pin_by_service_login(&self, policy: &Policy, tenants: &[Tenant]) -> Result<(), Error> {
        let mut found = Vec::new();
        for tenant in tenants.iter().filter(|tenant| tenant.has_service_login()) {
            let names = unpinned(policy, &self.current().pins, &tenant.id);
            if names.is_empty() {
                continue;
            }
            match async { resolve(&names, &tenant.id, &tenant.service_client().await?, None).await }.await {
                Ok(pins) => found.extend(pins),
                Err(error) => (self.warn)(&format!("the policy's names will be looked up at a sign-in: {error}")),
            }
        }
        match listed(found.iter().filter(|pin| pin.is_refused())) {
            refused if refused.is_empty() => self.keep(found),
            refused => Err(Error::refused(format!("{}: {refused}; mend the name, or give an id", self.path.display()))),
        }
    }

    pub async fn start(&self, tenants: &[Tenant]) -> Result<(), Error> {
        self.pin_by_service_login(&self.current().policy, tenants).await
    }

    /// The first pin of a name stays, whichever replica made it.
    fn keep(&self, found: Vec<Pin>) -> Result<(), Error> {
        if found.is_empty() {
            return Ok(());
        }
        let add = |pins: &mut Pins| {
            let new = Vec::from_iter(found.into_iter().filter(|pin| pins.get(&pin.org, pin.kind, &pin.name).is_none()));
            pins.pins.extend(new);
        };
        self.replace(None, Some(blocking::in_place(|| Pins::change(&self.data, add))?));
        Ok(())
    }

    /// Takes in what other replicas and `unpin` have done. A damaged file leaves the last good pins.
    pub fn follow_pins(&self) {
        if let (Ok(_turn), Ok(pins)) = (self.resolving.try_lock(), Pins::read(&self.data)) {
            self.replace(None, Some(pins));
        }
    }

    /// A bad file leaves the last good one in force.
    pub async fn reload(&self, tenants: &[Tenant]) -> Result<(), Error> {
        let load = async {
            let policy = blocking::in_place(|| Policy::read(&self.path, &self.registry, tenants))?;
            self.pin_by_service_login(&policy, tenants).await?;
            self.replace(Some(Arc::new(policy)), None);
            Ok(())
        };
        let outcome = load.await.map_err(|error: Error| error.during("the last good policy stays in force"));
        *lock(&self.fault) = outcome.as_ref().err().map(ToString::to_string);
        outcome
    }
}
