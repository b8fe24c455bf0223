//! The snapshots in a person's home folder: a folder each, as `cordboard snapshot` writes it, with a note beside it.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::State;
use cordboard_executor::Error;
use cordboard_registry::{Json, JsonRef};
use cordboard_snapshots::{Options, can_promote, can_snapshot};
use serde::Deserialize;

use crate::api::request::read;
use crate::api::state::{Server, Shared, Target};
use crate::blocking;
use crate::lines::{self, Lines};
use crate::orgs::Org;
use crate::respond::{Answer, encoded, extended, ok};

const VERSION: u64 = 1;
/// They take a server's disk, and nothing else removes them.
const MOST_KEPT: usize = 100;

/// An org that ends with the process has snapshots that end with it too.
fn folder(server: &Server, org: &Org) -> Result<PathBuf, Error> {
    let home =
        if org.is_sandbox { org.journals.as_deref().and_then(Path::parent) } else { server.settings.home.as_deref() };
    home.map(|home| home.join("snapshots"))
        .ok_or_else(|| Error::refused("there is no home folder for snapshots; set CORDBOARD_HOME"))
}

/// The folder of a snapshot that is whole.
pub fn path_of(server: &Server, org: &Org, id: &str) -> Result<PathBuf, Error> {
    let (is_plain, path) =
        (id.bytes().all(|letter| letter.is_ascii_digit() || letter == b'-'), folder(server, org)?.join(id));
    if id.is_empty() || !is_plain || !path.with_extension("json").is_file() {
        return Err(Error::refused("there is no such snapshot"));
    }
    Ok(path)
}

/// Newest first.
fn notes(folder: &Path) -> Vec<(PathBuf, Json)> {
    let note = |entry: fs::DirEntry| {
        let path = Some(entry.path()).filter(|path| path.extension().is_some_and(|ending| ending == "json"))?;
        let note = Json::parse(&fs::read_to_string(&path).ok()?).ok()?;
        (note.view().at("version")?.as_u64()? == VERSION).then(|| (path.with_extension(""), note))
    };
    let mut notes = Vec::from_iter(fs::read_dir(folder).into_iter().flatten().flatten().filter_map(note));
    notes.sort_by(|(left, _), (right, _)| right.cmp(left));
    notes
}

pub async fn list(State(server): Shared, Target(org): Target) -> Answer {
    let (folder, registry, shows_paths) = (folder(&server, &org)?, server.registry().clone(), server.member.is_none());
    let listed = blocking::spawn(move || {
        let snapshots = notes(&folder)
            .into_iter()
            .map(|(path, note)| extended(&note, [("path", shows_paths.then(|| path.display().to_string()).into())]));
        let kinds = registry.kinds().all().into_iter().filter(|kind| can_snapshot(&registry, kind));
        let kinds = kinds.map(|kind| {
            Json::object([("name", (&kind.name).into()), ("canPromote", can_promote(&registry, &kind).into())])
        });
        Ok(Json::object([("snapshots", Json::array(snapshots)), ("kinds", Json::array(kinds))]))
    });
    ok(&listed.await?)
}

/// Options that tell the page how far the reading has come.
pub fn options(kinds: Vec<String>, lines: &Lines) -> Options {
    let (mut options, lines) = (Options::default(), lines.clone());
    options.kinds = kinds;
    options.progress = Some(Arc::new(move |progress| lines.tell("reading", encoded(&progress).unwrap_or_default())));
    options
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Wanted {
    kinds: Vec<String>,
}

pub async fn take(State(server): Shared, Target(org): Target, body: Bytes) -> Answer {
    let (Wanted { kinds }, folder) = (read(&body, "{kinds}")?, folder(&server, &org)?);
    if blocking::in_place(|| notes(&folder).len()) >= MOST_KEPT {
        return Err(Error::refused(format!("{MOST_KEPT} snapshots are kept already; delete one first")).into());
    }
    Ok(lines::respond(move |lines, context| async move {
        let (client, now) = (org.client.with_context(context), jiff::Timestamp::now());
        let id = now.strftime("%Y%m%d-%H%M%S-%3f").to_string();
        let name = org.organization().await?.view().at("name").and_then(JsonRef::as_str).map(String::from);
        cordboard_files::create_private_folder(&folder).map_err(|cause| Error::file("change", &folder, cause))?;
        org.journals()?.catch_up(&client).await?;
        let taken = cordboard_snapshots::take(&client, &folder.join(&id), &options(kinds.clone(), &lines)).await?;
        let note = Json::object([
            ("version", VERSION.into()),
            ("id", (&id).into()),
            ("taken", now.to_string().into()),
            ("org", org.client.connection().profile.clone().or(name).unwrap_or_else(|| org.identity()).into()),
            ("objects", taken.objects.into()),
            ("kinds", kinds.into()),
            ("unread", encoded(&taken.unread)?),
        ]);
        let path = folder.join(format!("{id}.json"));
        cordboard_files::write_private(&path, note.text().as_bytes())
            .map_err(|cause| Error::file("change", &path, cause))
    }))
}

pub async fn remove(
    State(server): Shared,
    Target(org): Target,
    axum::extract::Path(id): axum::extract::Path<String>,
) -> Answer {
    let path = path_of(&server, &org, &id)?;
    // The note goes first, so that a part of a snapshot is never listed.
    let removal = move || {
        fs::remove_file(path.with_extension("json"))
            .and_then(|()| fs::remove_dir_all(&path))
            .map_err(|cause| Error::file("change", &path, cause))
    };
    blocking::spawn(removal).await?;
    ok(&Json::null())
}
