//! An organisation whose people may sign in.

use std::path::PathBuf;

use cordboard_executor::{
    CallContext, Client, Connection, Credentials, Error, ErrorKind, Identity, OAuthClient, Region,
};
use cordboard_registry::Json;
use serde::Deserialize;
use tokio::sync::OnceCell;
use toml::Spanned;

use super::TeamSettings;
use super::environment::variable;
use super::toml_file::TomlFile;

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
    service_client_id: Option<String>,
    service_client_secret_env: Option<Spanned<String>>,
    service_client_secret_file: Option<PathBuf>,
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
    /// The client-credentials login that service tokens share, and proof that it is this organisation's.
    service: Option<(Client, OnceCell<()>)>,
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
        let secret = file.secret("client_secret", org.client_secret_env.as_ref(), org.client_secret_file.as_deref())?;
        let (in_variable, in_file) =
            (org.service_client_secret_env.as_ref(), org.service_client_secret_file.as_deref());
        let service = match (&org.service_client_id, file.secret("service_client_secret", in_variable, in_file)?) {
            (Some(id), Some(secret)) => Some(Credentials::client(id.trim(), secret)),
            (None, None) => None,
            _ => return Err(fault("`service_client_id` and its secret's variable or file go together")),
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
        let connect = |credentials| {
            let mut connection = connection.clone();
            connection.credentials = credentials;
            (settings.connect.0)(connection).map_err(|error| file.locate(org.id.span(), error))
        };
        Ok(Self {
            client: connect(Credentials::default())?,
            service: service.map(connect).transpose()?.map(|client| (client, OnceCell::new())),
            oauth: secret
                .map_or_else(|| OAuthClient::public(&client_id), |secret| OAuthClient::new(&client_id, secret)),
            name: org.name.unwrap_or_else(|| id.clone()),
            id,
            client_id,
            login_url,
        })
    }

    pub fn has_service_login(&self) -> bool {
        self.service.is_some()
    }

    pub async fn service_client(&self) -> Result<Client, Error> {
        let lacking = || Error::refused(format!("the org {} has no `service_client_id`", self.name));
        let (client, checked) = self.service.as_ref().ok_or_else(lacking)?;

        checked.get_or_try_init(|| self.check_is_own(client)).await.map_err(|error| {
            // Not as it is, since a refused login would read as the caller's own.
            Error::new(ErrorKind::Api, format!("the service login of the org {} cannot be used: {error}", self.name))
        })?;
        Ok(client.clone())
    }

    pub async fn check_is_own(&self, client: &Client) -> Result<(), Error> {
        let token = client.check_token().await?;
        let org = token.view().at("organization.id").and_then(|id| id.as_str()).unwrap_or_default();
        let another = || Error::refused(format!("the credentials are for another org, {org}"));
        org.eq_ignore_ascii_case(&self.id).then_some(()).ok_or_else(another)
    }

    pub async fn post_to_webhook(&self, link: &str, message: &Json) -> Result<(), Error> {
        self.client.post_to_webhook(link, message).await
    }

    /// For the server's own calls about a person, which no policy governs.
    pub fn client_as(&self, identity: Identity) -> Client {
        let mut context = CallContext::default();
        context.identity = Some(identity);
        context.org = Some(self.name.clone());
        self.client.with_context(context)
    }
}
