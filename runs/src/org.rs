//! Which organisation a plan or a run is for.

use std::fmt;

use cordboard_executor::internal::Caller;
use cordboard_executor::{Error, ErrorKind};
use cordboard_registry::{Json, JsonRef};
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
            Err(error) if error.kind() == ErrorKind::NotSignedIn => return Err(error),
            other => other.map_err(|error| error.during("nothing was sent, since asking which org this is failed"))?,
        };
        let text = |path: &str| token.view().at(path).and_then(JsonRef::as_str).map(String::from);
        Ok(Self { api: client.api_url().to_owned(), id: text("organization.id"), name: text("organization.name") })
    }

    pub(crate) fn is(&self, other: &Self) -> bool {
        (&self.api, &self.id) == (&other.api, &other.id)
    }

    /// Refuses a plan or a run, called `what`, that is not for the connected org.
    pub(crate) fn check_is(&self, connected: &Self, what: &str) -> Result<(), Error> {
        match self.is(connected) {
            true => Ok(()),
            false => Err(Error::refused(format!("{what} is for another org: {self}. This is {connected}"))),
        }
    }
}

impl fmt::Display for Org {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let id = self.id.as_ref().map(|id| format!(" ({id})")).unwrap_or_default();
        write!(formatter, "{}{id} at {}", self.name.as_deref().unwrap_or("the org"), self.api)
    }
}
