//! The org that the server calls.

use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use cordboard_executor::{Client, Error};
use cordboard_runs::Journals;

use crate::settings::Connect;

pub struct Org {
    pub is_sandbox: bool,
    journals: Result<PathBuf, Error>,
    connect: Connect,
    signed_in: Mutex<Option<Client>>,
}

impl Org {
    pub fn new(connect: Connect, is_sandbox: bool, journals: Result<PathBuf, Error>) -> Self {
        Self { is_sandbox, journals, connect, signed_in: Mutex::default() }
    }

    pub fn journals(&self) -> Result<Journals, Error> {
        self.journals
            .clone()
            .map(Journals::at)
            .map_err(|error| error.during("writes cannot be journaled, so none was sent"))
    }

    /// Looks for credentials at each call until there are some. From then on the org never changes.
    pub fn client(&self) -> Result<Client, Error> {
        let mut signed_in = self.signed_in.lock().unwrap_or_else(PoisonError::into_inner);
        let client = signed_in.clone().map_or_else(&self.connect, Ok)?;
        if !client.connection().credentials.is_empty() {
            *signed_in = Some(client.clone());
        }
        Ok(client)
    }
}
