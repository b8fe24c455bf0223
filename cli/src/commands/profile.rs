//! `cordboard profile`.

use std::num::NonZeroU32;
use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, Subcommand, ValueEnum};
use cordboard_executor::internal::{Grant, Profile, ProfileService, Profiles};

use crate::console::{say, shell_word};
use crate::exit::refused;
use crate::input;
use crate::output::{Destination, align};
use crate::session::Session;

#[derive(Subcommand)]
pub enum ProfileCommand {
    /// Add a profile, in the region that --region names. The first becomes the default
    Add(Box<Add>),
    /// Give a profile its address and credentials for another service
    Service(Box<SetService>),
    /// List our profiles and gc's
    List,
    /// Make a profile the default
    Use { name: String },
    /// Remove a profile, with its secret and its kept token
    Remove { name: String },
}

#[derive(Args)]
pub struct Add {
    name: String,
    /// The OAuth client's id
    #[arg(long, value_name = "ID")]
    client_id: String,
    /// Read the client's secret from stdin
    #[arg(long)]
    secret_stdin: bool,
    /// Replace a profile of this name, with its secret
    #[arg(long)]
    replace: bool,
    /// Who signs in [default: client-credentials with a secret, else browser]
    #[arg(long)]
    grant: Option<Who>,
    /// The email of the person who signs in
    #[arg(long, value_name = "EMAIL")]
    user: Option<String>,
    /// Where the browser comes back to, as registered for the client
    #[arg(long, value_name = "URI")]
    redirect_uri: Option<String>,
    /// A gateway or sandbox in place of the region's API host, with any path prefix
    #[arg(long, value_name = "URL", requires = "login_url")]
    api_url: Option<String>,
    /// The same for the login host
    #[arg(long, value_name = "URL")]
    login_url: Option<String>,
    /// Requests a minute
    #[arg(long, value_name = "N")]
    rate_limit: Option<NonZeroU32>,
    /// PEM certificates to trust besides the system's
    #[arg(long, value_name = "FILE")]
    ca_file: Option<PathBuf>,
    /// A PEM client certificate
    #[arg(long, value_name = "FILE")]
    client_certificate_file: Option<PathBuf>,
    /// Its PEM key, if that is in another file
    #[arg(long, value_name = "FILE", requires = "client_certificate_file")]
    client_key_file: Option<PathBuf>,
}

#[derive(Args)]
pub struct SetService {
    /// The profile
    name: String,
    /// The service, as `cordboard spec list` names it
    service: String,
    /// Its address, in place of the declared one
    #[arg(long, value_name = "URL")]
    url: Option<String>,
    /// Read its token or API key from stdin, or the password of --user, or the secret of --client-id
    #[arg(long)]
    secret_stdin: bool,
    /// The user, for HTTP basic authentication
    #[arg(long, value_name = "NAME", requires = "secret_stdin", conflicts_with = "client_id")]
    user: Option<String>,
    /// The client, for OAuth client credentials
    #[arg(long, value_name = "ID", requires = "secret_stdin")]
    client_id: Option<String>,
    /// Where that client gets its tokens
    #[arg(long, value_name = "URL", requires = "client_id")]
    login_url: Option<String>,
    /// Requests a minute
    #[arg(long, value_name = "N")]
    rate_limit: Option<NonZeroU32>,
    /// Remove the service's settings and secret from the profile
    #[arg(long, conflicts_with_all = ["url", "secret_stdin", "rate_limit"])]
    remove: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Who {
    /// The OAuth client itself
    ClientCredentials,
    /// A person, by `cordboard login`
    Browser,
}

impl ProfileCommand {
    pub fn run(self, session: &Session) -> Result<()> {
        let mut profiles = Profiles::open(&session.selection().home()?)?;
        match self {
            Self::Add(add) => add.run(session, &mut profiles),
            Self::Service(service) => service.run(session, &mut profiles),
            Self::List => list(session, &profiles),
            Self::Use { name } => Ok(profiles.set_default(&name)?),
            Self::Remove { name } => Ok(profiles.remove(&name)?),
        }
    }
}

impl Add {
    fn run(self, session: &Session, profiles: &mut Profiles) -> Result<()> {
        if session.global.region.is_none() && self.api_url.is_none() {
            return Err(refused("say where the org is, with --region or --api-url"));
        }
        let secret = self
            .secret_stdin
            .then(|| input::secret_from_stdin("client's secret", session.global.encoding()))
            .transpose()?;
        let absolute = |path: Option<PathBuf>| path.map(std::path::absolute).transpose();
        let mut profile = Profile::default();
        profile.grant = match (self.grant, &secret) {
            (Some(Who::Browser), _) | (None, None) => Grant::Browser,
            _ => Grant::ClientCredentials,
        };
        profile.region.clone_from(&session.global.region);
        profile.time_zone.clone_from(&session.global.time_zone);
        profile.client_id = self.client_id;
        profile.user = self.user;
        profile.redirect_uri = self.redirect_uri;
        profile.api_url = self.api_url;
        profile.login_url = self.login_url;
        profile.rate_limit = self.rate_limit;
        profile.ca_file = absolute(self.ca_file)?;
        profile.client_certificate_file = absolute(self.client_certificate_file)?;
        profile.client_key_file = absolute(self.client_key_file)?;
        profiles.save(&self.name, profile, secret.as_deref(), self.replace)?;
        say(format_args!("Saved. `cordboard login --profile {}` signs in with it.", shell_word(&self.name)));
        Ok(())
    }
}

impl SetService {
    fn run(self, session: &Session, profiles: &mut Profiles) -> Result<()> {
        if self.remove {
            return Ok(profiles.save_service(&self.name, &self.service, None, None)?);
        }
        let unknown =
            || refused(format!("there is no service named {}; `cordboard spec list` shows them", self.service));
        let declared = session.registry.service(&self.service).ok_or_else(unknown)?;
        if self.url.is_none() && !self.secret_stdin && self.rate_limit.is_none() {
            return Err(refused("give --url, --secret-stdin or --rate-limit, or --remove"));
        }
        let secret =
            self.secret_stdin.then(|| input::secret_from_stdin("secret", session.global.encoding())).transpose()?;
        let mut settings = ProfileService::default();
        // The secret is for this address, whatever a later description of the service says.
        settings.url = self.url.or(declared.url);
        (settings.user, settings.client_id) = (self.user, self.client_id);
        (settings.login_url, settings.rate_limit) = (self.login_url, self.rate_limit);
        profiles.save_service(&self.name, &self.service, Some(settings), secret.as_deref())?;
        say("Saved, in place of any earlier settings for that service.");
        Ok(())
    }
}

fn list(session: &Session, profiles: &Profiles) -> Result<()> {
    let ours = profiles.iter().map(|(name, profile)| {
        let place = profile.api_url.as_ref().or(profile.region.as_ref()).map_or("us-east-1", String::as_str);
        let who =
            if profile.grant == Grant::Browser { profile.user.as_deref().unwrap_or("a person") } else { "the client" };
        let mark = if profiles.default_name() == Some(name) { "default" } else { "" };
        [name, place, who, mark].map(str::to_owned).to_vec()
    });
    let theirs = session.selection().gc_profile_names()?.into_iter().map(|name| vec![name, "from gc".to_owned()]);
    let mut out = Destination::open(None)?;
    align(&ours.chain(theirs).collect::<Vec<_>>(), &mut out)?;
    out.finish()
}
