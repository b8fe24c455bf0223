//! `cordboard mcp`.

use std::time::Duration;

use anyhow::Result;
use clap::{Args, value_parser};
use cordboard::{CallContext, Client, Error, Mode};
use cordboard_mcp::{AllowedWrites, Settings};

use crate::advice;
use crate::console::{warn, warn_each_time};
use crate::exit::refused;
use crate::session::Session;

const HOW_TO_SIGN_IN: &str = "The server's user can run `cordboard login`, or start the server with --profile NAME, \
    with GENESYSCLOUD_OAUTHCLIENT_ID, GENESYSCLOUD_OAUTHCLIENT_SECRET and GENESYSCLOUD_REGION in its environment, \
    or with --sandbox for made-up data.";

type Connect = Box<dyn Fn() -> Result<Client, Error> + Send + Sync>;

#[derive(Args)]
pub struct Mcp {
    /// Allow writes and deletes: all of them, or only those of the named operations and areas
    #[arg(long, value_name = "NAME", num_args = 0.., value_delimiter = ',')]
    allow_writes: Option<Vec<String>>,
    /// Give the model the secrets that replies hold. A new one, which is shown only once, is given in any case
    #[arg(long)]
    show_secrets: bool,
    /// The most that one result may hold. A larger one is cut, and says how to get the rest
    #[arg(long, value_name = "BYTES", default_value_t = 50_000, value_parser = value_parser!(u32).range(4_000..))]
    max_bytes: u32,
    /// The time allowed for one call, with its retries, pages and polls. Keep it below your client's own limit
    #[arg(long, value_name = "SECONDS", default_value_t = 45, value_parser = value_parser!(u32).range(1..))]
    deadline: u32,
}

impl Mcp {
    pub async fn run(self, session: &Session) -> Result<()> {
        let (is_sandbox, description) = (session.global.sandbox, session.description.clone());
        let settings = Settings {
            registry: session.registry.clone(),
            writes: self.allowed_writes(session)?,
            connect: connect(session)?,
            is_sandbox,
            journals: session.journal_folder(is_sandbox).map_err(|cause| Error::refused(cause.to_string())),
            describe: Box::new(move |registry, descriptor| description.describe(registry, descriptor)),
            shows_secrets: self.show_secrets,
            max_bytes: self.max_bytes as usize,
            deadline: Duration::from_secs(self.deadline.into()),
            sign_in_hint: HOW_TO_SIGN_IN,
            offers: Box::new(|_| true),
            allow_write_hint: |name| format!("Its user can allow it by starting the server with --allow-writes={name}"),
            warn: warn_each_time,
            stop: session.stop_of_server(),
        };
        Ok(cordboard_mcp::serve(settings).await?)
    }

    fn allowed_writes(&self, session: &Session) -> Result<AllowedWrites> {
        let Some(given) = &self.allow_writes else { return Ok(AllowedWrites::None) };
        let given: Vec<String> = given.iter().map(|name| name.trim().to_owned()).collect();
        // An unset variable in a script must not come to mean every write.
        if given.iter().any(String::is_empty) {
            return Err(refused(
                "--allow-writes has an empty name; give operations or areas, or no value to allow all",
            ));
        }
        let allowed = if given.is_empty() {
            AllowedWrites::All
        } else {
            AllowedWrites::only(given, &session.registry).map_err(|error| error.during("--allow-writes"))?
        };
        if session.global.read_only {
            warn("--read-only wins over --allow-writes, so no write is allowed");
            return Ok(AllowedWrites::None);
        }
        Ok(allowed)
    }
}

fn connect(session: &Session) -> Result<Connect> {
    if session.global.sandbox {
        let client = session.client(Mode::default())?;
        return Ok(Box::new(move || Ok(client.clone())));
    }
    let (selection, builder, read_only) = (session.selection(), session.builders(), session.global.read_only);
    let allow_unknown_keys = session.global.allow_unknown_keys;
    let connect = move || -> Result<Client, Error> {
        let connection = selection.connection()?;
        connection.notes.iter().for_each(|note| warn(note));
        let mut context = CallContext::default();
        (context.mode.read_only, context.mode.allow_unknown_keys) = (read_only, allow_unknown_keys);
        context.org.clone_from(&connection.profile);
        builder(connection).with_context(context).build()
    };
    // Only whoever starts the server can mend a connection, and they do so with this program's flags.
    Ok(Box::new(move || connect().map_err(|error| error.with_advice(advice::for_remedy))))
}
