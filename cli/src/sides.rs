//! What `snapshot`, `diff`, `promote` and `uses` share: their flags, and their sides.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, anyhow};
use clap::Args;
use cordboard::{Client, Mode};
use cordboard_snapshots::{Options, Progress, Side, Unread, variables_in};

use crate::console::{printable, say, show_kind};
use crate::exit::{InPart, refused};
use crate::input;
use crate::session::Session;

#[derive(Args, Default)]
pub struct Narrowing {
    /// Only this kind, such as queue. Repeat it, or use commas, for more
    #[arg(long = "kind", value_name = "KIND", value_delimiter = ',')]
    kinds: Vec<String>,
    /// Only objects with such a name, in which * stands for any text. Repeat it for more
    #[arg(long = "name", value_name = "PATTERN")]
    names: Vec<String>,
    /// Read each user's utilization and voicemail policy too, which takes two calls a user
    #[arg(long)]
    user_settings: bool,
}

#[derive(Args, Default)]
pub struct Variables {
    /// The value of ${var.NAME} in the files. Others can see a command line, so give secrets by --vars
    #[arg(long = "var", value_name = "NAME=VALUE")]
    pairs: Vec<String>,
    /// Many variables, as a YAML or JSON file of NAME: VALUE
    #[arg(long, value_name = "FILE")]
    pub vars: Option<PathBuf>,
}

pub fn options(session: &Session, narrowing: Narrowing, variables: &Variables) -> Result<Options> {
    let mut options = Options::default();
    (options.kinds, options.names) = (narrowing.kinds, narrowing.names);
    (options.with_user_settings, options.encoding) = (narrowing.user_settings, session.global.encoding());
    if let Some(file) = &variables.vars {
        options.variables = variables_in(file, options.encoding)?;
    }
    options.variables.extend(input::pairs("--var", &variables.pairs)?);
    let show = |now: Progress| show_kind(now.kinds_done, now.kinds, &format!("{} objects, {}", now.objects, now.kind));
    options.progress = Some(Arc::new(show));
    Ok(options)
}

/// A folder, a file or `profile:NAME`, or with none the connected org.
pub async fn side(session: &Session, given: Option<&Path>) -> Result<Side> {
    let client = match given.map(|path| (path, path.to_str().and_then(|text| text.strip_prefix("profile:")))) {
        Some((path, None)) => return Ok(Side::Path(path.to_owned())),
        Some((_, Some(""))) => return Err(refused("write a profile's name after profile:")),
        Some((_, Some(name))) => {
            let mut selection = session.selection();
            selection.profile = Some(name.to_owned());
            session.client_for(selection.connection()?, Mode::default())?
        }
        None => session.client(Mode::default())?,
    };
    Ok(Side::Org(caught_up(session, client).await?))
}

/// The client, once the org's reads show what a run has just written.
pub async fn caught_up(session: &Session, client: Client) -> Result<Client> {
    if let Ok(journals) = session.journals() {
        journals.catch_up(&client).await?;
    }
    Ok(client)
}

/// Says what could not be read, and then fails with `consequence`.
pub fn check_all_read(unread: &[Unread], consequence: &str) -> Result<()> {
    unread.iter().for_each(|Unread { kind, cause, .. }| say(printable(&format!("{kind}: {cause}"))));
    match unread.is_empty() {
        true => Ok(()),
        false => Err(anyhow!(consequence.to_owned()).context(InPart("not everything could be read".into()))),
    }
}
