//! `cordboard login`.

use std::io::Write;

use anyhow::Result;
use clap::{Args, ValueEnum};
use cordboard::{Connection, Credentials, JsonRef, Mode, OAuthClient};
use cordboard_executor::internal::{Authorization, PendingSignIn, check_person};
use cordboard_explorer_server::LoginCallback;
use cordboard_files::Encoding;

use crate::browser::open_browser;
use crate::console::{printable, say, warn};
use crate::exit::refused;
use crate::input;
use crate::session::Session;

#[derive(Args)]
pub struct Login {
    /// How to sign in [default: client-credentials for a client that is set up for it, else pkce]
    #[arg(long)]
    grant: Option<Grant>,
    /// Where the browser comes back to. Without a port, a free one is picked [default: http://localhost/callback]
    #[arg(long, value_name = "URI")]
    redirect_uri: Option<String>,
    /// The org's short name: for single sign-on with --provider, or for the saml2 grant
    #[arg(long, value_name = "NAME")]
    org: Option<String>,
    /// The identity provider, for single sign-on with --org
    #[arg(long, value_name = "NAME")]
    provider: Option<String>,
    /// Print the address without opening a browser
    #[arg(long)]
    no_open: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Grant {
    /// As the OAuth client itself
    ClientCredentials,
    /// In a browser, with PKCE
    Pkce,
    /// In a browser, without PKCE; it needs the client's secret
    Code,
    /// In a browser, pasting back the address that it ends on; the platform ends this grant in 2027
    Implicit,
    /// With a base64 SAML2 assertion on stdin
    Saml2,
}

impl Login {
    pub async fn run(self, session: &Session) -> Result<()> {
        if session.global.sandbox {
            return Err(refused(
                "--sandbox needs no sign-in; to try one, run `cordboard sandbox` and point a profile at it",
            ));
        }
        let mut connection = session.connection()?;
        if let Some(client) = connection.credentials.oauth_client().cloned() {
            let is_own = connection.credentials.is_client_credentials();
            let grant = self.grant.unwrap_or(if is_own { Grant::ClientCredentials } else { Grant::Pkce });
            if is_own != (grant == Grant::ClientCredentials) {
                // Later calls would look for the other kind of token, and act as someone else.
                let (setup, other) =
                    if is_own { ("client credentials", "browser") } else { ("a person", "client-credentials") };
                return Err(refused(format!(
                    "this connection signs in as {setup}; add a profile with --grant {other} for that"
                )));
            }
            connection.credentials = self.credentials(grant, client, &connection, session.global.encoding()).await?;
        }
        let is_person =
            connection.credentials.oauth_client().is_some() && !connection.credentials.is_client_credentials();
        let client = session.client_for(connection, Mode::default())?;
        client.sign_in().await?;
        let token = client.check_token().await?;
        let org = token.view().at("organization.name").and_then(JsonRef::as_str).unwrap_or("the org".into());
        let person = if is_person { check_person(&client).await? } else { None };
        let person = person.map(|email| format!(" as {email}")).unwrap_or_default();
        say(printable(&format!("Signed in to {org} at {}{person}.", client.api_url())));
        Ok(())
    }

    async fn credentials(
        &self,
        grant: Grant,
        client: OAuthClient,
        connection: &Connection,
        encoding: Encoding,
    ) -> Result<Credentials> {
        let redirect_uri =
            self.redirect_uri.as_deref().or(connection.redirect_uri.as_deref()).unwrap_or("http://localhost/callback");
        match grant {
            Grant::ClientCredentials => Ok(connection.credentials.clone()),
            Grant::Saml2 => {
                let org = self.org.as_deref().ok_or_else(|| refused("the saml2 grant needs --org"))?;
                Ok(Credentials::saml2_bearer(client, org, &input::secret_from_stdin("assertion", encoding)?))
            }
            Grant::Implicit => {
                let pending = self.begin(Authorization::implicit(client, redirect_uri), connection)?;
                say("Then paste the address that the browser ends on, and press Enter:");
                Ok(pending.finish(&std::io::stdin().lines().next().transpose()?.unwrap_or_default())?)
            }
            Grant::Pkce | Grant::Code => {
                let callback = LoginCallback::listen(redirect_uri).await?;
                let request = if grant == Grant::Pkce { Authorization::pkce } else { Authorization::code };
                let pending = self.begin(request(client, &callback.redirect_uri), connection)?;
                Ok(callback.wait(pending, warn).await?)
            }
        }
    }

    fn begin(&self, mut request: Authorization, connection: &Connection) -> Result<PendingSignIn> {
        request.org.clone_from(&self.org);
        request.provider.clone_from(&self.provider);
        request.login_hint.clone_from(&connection.user);
        let pending = request.begin(connection)?;
        say("Sign in at this address:");
        writeln!(std::io::stdout(), "{}", pending.url())?;
        if !self.no_open {
            open_browser(pending.url());
        }
        Ok(pending)
    }
}
