//! An organisation whose people may sign in.

use std::path::PathBuf;

use cordboard_executor::{CallContext, Client, Connection, Credentials, Error, Identity, OAuthClient, Region};
use serde::Deserialize;
use toml::Spanned;

use super::TeamSettings;
use super::environment::variable;
use super::toml_file::{TomlFile, read_text};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RawOrg {
    id: Spanned<String>,
    name: Option<String>,
    region: Option<Spanned<String>>,
    client_id: String,
    client_secret_env: Option<Spanned<String>>,
    client_secret_file: Option<PathBuf>,
    api_url: Option<String>,
    login_url: Option<String>,
}

pub struct Tenant {
    /// The platform's id, which a token must belong to.
    pub id: String,
    pub name: String,
    pub client_id: String,
    pub oauth: OAuthClient,
    pub login_url: String,
    /// It has no credentials, and everyone's calls share its connections.
    client: Client,
}

impl Tenant {
    pub fn all(file: &TomlFile, written: Vec<RawOrg>, settings: &TeamSettings) -> Result<Vec<Self>, Error> {
        let mut tenants: Vec<Self> = Vec::new();
        for org in written {
            let span = org.id.span();
            let tenant = Self::new(file, org, settings)?;
            if tenants.iter().any(|known| known.id == tenant.id || known.name == tenant.name) {
                return Err(file.at(span, "an earlier org has the same id or name"));
            }
            tenants.push(tenant);
        }
        if tenants.is_empty() {
            return Err(file.fault("nobody could sign in; add an [[orgs]] table with `id`, `region` and `client_id`"));
        }
        Ok(tenants)
    }

    fn new(file: &TomlFile, org: RawOrg, settings: &TeamSettings) -> Result<Self, Error> {
        let fault = |problem: &str| file.at(org.id.span(), problem);
        let (id, client_id) = (org.id.get_ref().trim().to_lowercase(), org.client_id.trim().to_owned());
        if id.is_empty() || !id.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '-') {
            return Err(fault("`id` must be the org's id, which `cordboard call getOrganizationsMe` shows"));
        }
        if client_id.is_empty() {
            return Err(fault("this org's `client_id` is empty"));
        }
        let secret = match (&org.client_secret_env, &org.client_secret_file) {
            (Some(_), Some(_)) => return Err(fault("give `client_secret_env` or `client_secret_file`, not both")),
            // The name is not quoted, since the secret itself may have been pasted there.
            (Some(name), None) => {
                Some(variable(name.get_ref()).ok_or_else(|| file.at(name.span(), "no variable of this name is set"))?)
            }
            (None, Some(path)) => Some(read_text(&file.beside(path))?.trim().to_owned()),
            (None, None) => None,
        };

        let region = |given: &Spanned<String>| given.get_ref().parse().map_err(|error| file.at(given.span(), error));
        let region: Option<Region> = org.region.as_ref().map(region).transpose()?;
        let mut connection = Connection::new(region.unwrap_or_default(), Credentials::default());
        (connection.api_url, connection.login_url) = match (org.api_url, org.login_url) {
            (None, None) => (variable("CORDBOARD_API_URL"), variable("CORDBOARD_LOGIN_URL")),
            own => own,
        };
        let login_url = match (&connection.api_url, &connection.login_url, region) {
            (Some(_), None, _) => return Err(fault("this org's API host is replaced, so its login host must be too")),
            (None, _, None) => return Err(fault("this org needs a `region`, or both `api_url` and `login_url`")),
            (_, Some(url), _) => url.trim().trim_end_matches('/').to_owned(),
            (None, None, Some(region)) => format!("https://login.{}", region.domain()),
        };
        connection.allow_http = settings.allow_http;
        connection.ca_file = variable("CORDBOARD_CA_FILE").map(Into::into);
        connection.client_certificate_file = variable("CORDBOARD_CLIENT_CERTIFICATE_FILE").map(Into::into);
        connection.client_key_file = variable("CORDBOARD_CLIENT_KEY_FILE").map(Into::into);
        Ok(Self {
            client: (settings.connect.0)(connection).map_err(|error| file.locate(org.id.span(), error))?,
            oauth: secret
                .map_or_else(|| OAuthClient::public(&client_id), |secret| OAuthClient::new(&client_id, secret)),
            name: org.name.unwrap_or_else(|| id.clone()),
            id,
            client_id,
            login_url,
        })
    }

    /// For the server's own calls about a person, which no policy governs.
    pub fn client_as(&self, identity: Identity) -> Client {
        let mut context = CallContext::default();
        context.identity = Some(identity);
        context.org = Some(self.name.clone());
        self.client.with_context(context)
    }
}
