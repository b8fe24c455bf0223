//! `cordboard spec add`, `remove` and `list`.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;
use cordboard::Registry;
use cordboard::registry::{Scheme, Service, is_service_name};
use cordboard_executor::internal::{credential_variables, service_address, service_variable as variable};
use cordboard_spec::ReadError;
use cordboard_spec::synced::{AddedService, AddedServices};
use url::Url;

use super::source::read_file;
use crate::console::{printable, say, warn_each_time};
use crate::exit::refused;
use crate::output::{Destination, align};
use crate::session::Session;

/// Of the changed names and unreadable schemas. Every operation that is left out is named.
const MOST_NOTES: usize = 20;

#[derive(Args)]
pub struct Add {
    /// The name of the area and the service: small letters, digits and hyphens. Adding it again replaces it
    name: String,
    /// The description, in JSON or YAML, plain or gzipped. `-` is stdin
    file: PathBuf,
    /// The service's address [default: the description's]. One with no path gets the description's base path
    #[arg(long, value_name = "URL")]
    url: Option<String>,
    /// The environment variable that holds its token or API key, besides CORDBOARD_SERVICE_NAME_TOKEN
    #[arg(long, value_name = "VAR")]
    token_env: Option<String>,
}

impl Add {
    pub fn run(self, session: &Session) -> Result<()> {
        self.check()?;
        let mut added = read_file(&self.file, session.global.encoding(), |spec| {
            let added = AddedService::new(&self.name, spec, &session.registry);
            added.left_out.iter().for_each(|problem| warn_each_time(&format!("left out {problem}")));
            ensure!(added.operation_count() > 0, ReadError::NoOperations);
            Ok(added)
        })?;
        added.notes.iter().take(MOST_NOTES).for_each(|note| say(format_args!("note: {}", printable(note))));
        if added.notes.len() > MOST_NOTES {
            say(format_args!("… and {} more like that", added.notes.len() - MOST_NOTES));
        }
        let service = added.service();
        if let Some(url) = &self.url {
            keep_login_with_host(service, url);
            service.url = Some(url.trim().to_owned());
        }
        service.token_variable.clone_from(&self.token_env);
        let service = service.clone();
        let services = AddedServices::in_home(&session.selection().home()?);
        services.save(&added).with_context(|| format!("cannot keep the description of {}", self.name))?;
        let (name, count, left_out) = (&self.name, added.operation_count(), added.left_out.len());
        let left_out = if left_out == 0 { String::new() } else { format!(", and left out {left_out}") };
        say(format_args!("Kept {count} operations{left_out}. `cordboard list --area {name}` lists them."));
        say(printable(&format!("Address: {}. Credentials: {}.", address(name, &service), credentials(name, &service))));
        Ok(())
    }

    /// Neither a wrong URL nor a wrong variable is quoted, since either may be a secret.
    fn check(&self) -> Result<()> {
        let is_plain = |url: Url| {
            let has_more = !url.username().is_empty()
                || url.password().is_some()
                || url.query().is_some()
                || url.fragment().is_some();
            matches!(url.scheme(), "http" | "https") && !has_more
        };
        let is_variable = |name: &str| {
            name.starts_with(|first: char| !first.is_ascii_digit())
                && name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
        };
        let own = variable(&self.name, "TOKEN");
        let is_anothers = |name: &str| {
            name != own
                && ["GENESYSCLOUD_", "CORDBOARD_GUEST_", "CORDBOARD_SERVICE_"]
                    .iter()
                    .any(|start| name.starts_with(start))
        };
        let problem = match self.token_env.as_deref() {
            _ if !is_service_name(&self.name) => {
                "a service's name has up to 64 small letters, digits and hyphens, and starts with a letter".into()
            }
            // Its URL would be another service's LOGIN_URL.
            _ if self.name.ends_with("-login") => "a service's name cannot end in -login".into(),
            _ if Registry::linked()?.areas().iter().any(|area| area.name == self.name) => {
                format!("{} is an area of this program; choose another name", self.name)
            }
            _ if self.url.as_ref().is_some_and(|url| !Url::parse(url.trim()).is_ok_and(is_plain)) => {
                "--url takes an address such as https://host/prefix, with no user, query or fragment".into()
            }
            Some(name) if !is_variable(name) => "--token-env takes the name of a variable, and not its value".into(),
            Some(name) if is_anothers(&name.to_uppercase()) => {
                format!("{name} belongs to another service, whose secret is never sent to this one")
            }
            _ => return Ok(()),
        };
        Err(refused(problem))
    }
}

/// Tokens that came from the description's own host come from the one that replaces it.
fn keep_login_with_host(service: &mut Service, new_url: &str) {
    let origin = |url: &str| Url::parse(url).ok().map(|url| url.origin());
    if let Scheme::ClientCredentials { token_url, .. } = &mut service.scheme
        && let Ok(old) = Url::parse(token_url)
        && service.url.as_deref().and_then(origin) == Some(old.origin())
        && origin(new_url) != Some(old.origin())
    {
        *token_url = old[url::Position::BeforePath..].to_owned();
    }
}

fn address(name: &str, service: &Service) -> String {
    service
        .url
        .as_deref()
        .map(|url| service_address(url, service))
        .unwrap_or_else(|| format!("none, so set {}", variable(name, "URL")))
}

fn credentials(name: &str, service: &Service) -> String {
    let variables = credential_variables(name, service);
    match &service.scheme {
        Scheme::Header(header) => format!("{variables}, as the header {header}"),
        Scheme::Query(key) => format!("{variables}, as the parameter {key}"),
        Scheme::ClientCredentials { token_url, .. } => format!("{variables}, for tokens from {token_url}"),
        Scheme::Optional if service.token_variable.is_none() => format!("none, or {variables}"),
        _ => variables,
    }
}

pub fn remove(session: &Session, name: &str) -> Result<()> {
    let services = AddedServices::in_home(&session.selection().home()?);
    if services.remove(name).with_context(|| format!("cannot remove {name}"))? {
        return Ok(());
    }
    let known = Some(services.names().join(", "))
        .filter(|names| !names.is_empty())
        .map(|names| format!("; there are: {names}"));
    Err(refused(format!("no description was added as `{}`{}", printable(name), known.unwrap_or_default())))
}

pub fn list(session: &Session) -> Result<()> {
    let row = |name: &str| {
        let service = session.registry.service(name)?;
        Some(
            [name.to_owned(), address(name, &service), credentials(name, &service)]
                .map(|cell| printable(&cell))
                .to_vec(),
        )
    };
    let mut out = Destination::open(None)?;
    align(&Vec::from_iter(session.registry.services().into_iter().filter_map(row)), &mut out)?;
    out.finish()
}
