//! The org that the server calls.

use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use anyhow::Result;
use cordboard::{CallContext, Client, Error, Mode};

use crate::console::warn;
use crate::session::Session;

type Connect = Box<dyn Fn() -> Result<Client, Error> + Send + Sync>;

pub struct Org {
    pub is_sandbox: bool,
    pub journals: Result<PathBuf, Error>,
    connect: Connect,
    signed_in: Mutex<Option<Client>>,
}

impl Org {
    /// A connection that is missing or wrong does not stop the server: clients hide its stderr, and show a tool error.
    pub fn new(session: &Session) -> Result<Self> {
        let is_sandbox = session.global.sandbox;
        let connect: Connect = if is_sandbox {
            let client = session.client(Mode::default())?;
            Box::new(move || Ok(client.clone()))
        } else {
            let (selection, builder, read_only) = (session.selection(), session.builders(), session.global.read_only);
            Box::new(move || {
                let connection = selection.connection()?;
                connection.notes.iter().for_each(|note| warn(note));
                let mut context = CallContext::default();
                context.mode.read_only = read_only;
                context.org.clone_from(&connection.profile);
                builder(connection).with_context(context).build()
            })
        };
        let journals = session
            .journal_folder(is_sandbox)
            .map_err(|cause| Error::refused(format!("a task's writes cannot be journaled, so none was sent: {cause}")));
        let org = Self { is_sandbox, journals, connect, signed_in: Mutex::default() };
        match org.client() {
            Ok(client) if client.connection().credentials.is_empty() => {
                warn("there are no credentials, so operations can be searched and described, but not called");
            }
            Ok(_) => {}
            Err(error) => warn(&format!("no call can be made: {error}")),
        }
        Ok(org)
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
