//! Which organisation a plan or a run is for.

use std::collections::BTreeMap;
use std::fmt;

use cordboard_executor::internal::Caller;
use cordboard_executor::{Error, ErrorKind};
use cordboard_registry::{Json, JsonRef, Remedy};
use serde::{Deserialize, Serialize};

/// An organisation, at the address that reached it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Org {
    /// The API's address.
    pub api: String,
    /// `None` where the token may not ask.
    pub id: Option<String>,
    /// Its name.
    pub name: Option<String>,
    /// The address of each other service that is written to.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub services: BTreeMap<String, String>,
    /// There are no credentials for the platform, so only other services can be written to.
    #[serde(default, skip_serializing_if = "std::ops::Not::not", rename = "signedOut")]
    pub(crate) is_signed_out: bool,
}

impl Org {
    pub(crate) async fn of(client: &dyn Caller) -> Result<Self, Error> {
        let token = match client.check_token().await {
            Err(error)
                if error.kind() == ErrorKind::Api
                    && error.status().is_some_and(|status| matches!(status.as_u16(), 400..=405)) =>
            {
                Json::null()
            }
            Err(error) if error.remedy() == Some(&Remedy::SignIn) && !client.registry().services().is_empty() => {
                return Ok(Self { api: client.api_url().to_owned(), is_signed_out: true, ..Self::default() });
            }
            Err(error) if error.kind() == ErrorKind::NotSignedIn => return Err(error),
            other => other.map_err(|error| error.during("nothing was sent, since asking which org this is failed"))?,
        };
        let text = |path: &str| token.view().at(path).and_then(JsonRef::as_str).map(String::from);
        let (id, name) = (text("organization.id"), text("organization.name"));
        Ok(Self { api: client.api_url().to_owned(), id, name, ..Self::default() })
    }

    /// Notes where a write to this service goes. One to the platform is refused if nobody is signed in.
    pub(crate) fn add_destination(&mut self, client: &dyn Caller, service: Option<&str>) -> Result<(), Error> {
        match service {
            Some(name) if self.services.contains_key(name) => {}
            Some(name) => drop(self.services.insert(name.to_owned(), client.service_url(name)?)),
            None if self.is_signed_out => return Err(not_signed_in()),
            None => {}
        }
        Ok(())
    }

    /// Refuses a plan or a run, called `what`, whose ids are of other hosts than the client's services are now.
    pub(crate) fn check_services(&self, client: &dyn Caller, what: &str) -> Result<(), Error> {
        for (name, then) in &self.services {
            let now = client.service_url(name)?;
            if now != *then {
                return Err(Error::refused(format!(
                    "{what} is for the service {name} at {then}. This one is at {now}"
                )));
            }
        }
        Ok(())
    }

    pub(crate) fn is(&self, other: &Self) -> bool {
        (&self.api, &self.id) == (&other.api, &other.id)
    }

    /// Refuses a plan or a run, called `what`, that is not for the connected org.
    pub(crate) fn check_is(&self, connected: &Self, what: &str) -> Result<(), Error> {
        match self.is(connected) {
            true => Ok(()),
            false if connected.is_signed_out => Err(not_signed_in()),
            false => Err(Error::refused(format!("{what} is for another org: {self}. This is {connected}"))),
        }
    }
}

fn not_signed_in() -> Error {
    Error::new(ErrorKind::NotSignedIn, "Token is not set").with_remedy(Remedy::SignIn)
}

impl fmt::Display for Org {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let id = self.id.as_ref().map(|id| format!(" ({id})")).unwrap_or_default();
        let own = format!("{}{id} at {}", self.name.as_deref().unwrap_or("the org"), self.api);
        let own = (!self.is_signed_out || self.services.is_empty()).then_some(own);
        let services = self.services.iter().map(|(name, url)| format!("the service {name} at {url}"));
        formatter.write_str(&Vec::from_iter(own.into_iter().chain(services)).join(", and "))
    }
}
