//! Where objects come from.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use cordboard_executor::{Client, Error, ErrorKind};
use cordboard_registry::Registry;

use crate::folder::{self, Files, Taken};
use crate::layout::Layouts;
use crate::object::{Extent, Object, Snapshot};
use crate::options::Options;
use crate::org::{Filter, Org};

/// One side of a diff, or the source of a promotion.
#[derive(Clone, Debug)]
pub enum Side {
    /// A snapshot's folder, a folder of typed files, or one file of YAML documents.
    Path(PathBuf),
    /// A live org. Every read goes through this client.
    Org(Client),
    /// Objects that the caller has made, each with only the fields that it cares about.
    Objects(Vec<Object>),
}

/// Runs work on files where it holds up no other task.
pub async fn off_thread<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Error> + Send + 'static,
) -> Result<T, Error> {
    let ended = tokio::task::spawn_blocking(work).await;
    ended.map_err(|cause| Error::new(ErrorKind::File, "the work on the files broke off").with_source(cause))?
}

/// Writes an org's configuration into a folder. The folder changes only once all has been read, so an error or a
/// cancellation leaves the last snapshot as it was.
pub async fn take(client: &Client, folder: &Path, options: &Options) -> Result<Taken, Error> {
    let layouts = Layouts::new(client.registry());
    options.chosen_kinds(&layouts)?;
    folder::check_is_writable(folder)?;
    let snapshot = Side::Org(client.clone()).open(&layouts, options).await?;
    let (folder, options) = (folder.to_owned(), options.clone());
    off_thread(move || folder::write(&layouts, &folder, &snapshot, &options)).await
}

impl Side {
    /// Its objects.
    pub async fn read(&self, registry: &Registry, options: &Options) -> Result<Snapshot, Error> {
        self.open(&Layouts::new(registry), options).await
    }

    pub(crate) async fn open(&self, layouts: &Arc<Layouts>, options: &Options) -> Result<Snapshot, Error> {
        let kinds = options.chosen_kinds(layouts)?;
        match self {
            Self::Path(path) => {
                let (layouts, path, options) = (layouts.clone(), path.clone(), options.clone());
                off_thread(move || Files::find(&layouts, &path, &options)?.read()).await
            }
            Self::Org(client) => {
                let kinds = Vec::from_iter(kinds.into_iter().map(|kind| (kind, Filter::of(options))));
                Box::pin(Org::new(client, layouts, options).snapshot(&kinds)).await
            }
            Self::Objects(objects) => given(layouts, objects, options),
        }
    }
}

fn given(layouts: &Layouts, objects: &[Object], options: &Options) -> Result<Snapshot, Error> {
    let mut snapshot = Snapshot { is_typed: true, ..Snapshot::default() };
    for object in objects.iter().filter(|object| options.has_kind(&object.kind)) {
        let layout = layouts.of_covered(&object.kind)?;
        let place = |error: Error| error.during(object.origin.as_ref().unwrap_or(&object.kind));
        let name = layout.name_parts(object.fields.view()).map_err(place)?.join("/");
        let given = object.fields.view().members().unwrap_or_default();
        if let Some((key, _)) = given.iter().find(|(key, _)| layout.field(key).is_none() && !layout.has_free_keys()) {
            return Err(place(Error::refused(format!("{key}: a {} has no such field to set", object.kind))));
        }
        snapshot.kinds.insert(object.kind.clone(), Extent::Typed);
        let fields = layouts.ordered(&layout, &object.fields, false);
        snapshot.objects.extend(options.has_name(&name).then(|| Object { name, fields, ..object.clone() }));
    }
    snapshot.sort();
    Ok(snapshot)
}
