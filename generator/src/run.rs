//! One run of the generator, from a description to the files that must change.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Result, bail, ensure};

use crate::emit;
use crate::output::{self, Changes};
use crate::overrides::Overrides;
use cordboard_spec::Spec;

/// Where the code goes in a plugin's crate.
const PLUGIN_MODULE: &str = "src/generated";

#[derive(Debug)]
pub struct Run {
    pub changes: Changes,
    /// What whoever commits the changes should know.
    pub notes: Vec<String>,
    pub counts: String,
}

impl Run {
    /// `plugin` is the area of a plugin's crate at `root`; with none, `root` is this workspace.
    ///
    /// Writes nothing. Files on disk decide what counts as a change, and never what the code is.
    pub fn new(mut spec: Spec, overrides: &Overrides, root: &Path, plugin: Option<&str>) -> Result<Self> {
        ensure!(!spec.operations.is_empty(), "the description has no operation under `paths`");
        drop_clashing_aliases(&mut spec);
        overrides.check_against(&spec)?;

        let (folder, files) = match plugin {
            Some(area) => (PLUGIN_MODULE, emit::module(&spec, overrides, area, Path::new(PLUGIN_MODULE))?),
            None => ("areas", emit::workspace(&spec, overrides, root)?),
        };
        let earlier = output::generated(root, folder)?;
        let mut new_files = files.keys().filter(|path| path.starts_with(folder) && !earlier.contains(*path));
        if let Some(theirs) = new_files.find(|path| root.join(path).exists()) {
            bail!("{} is in the way, and the generator did not write it; move it", theirs.display());
        }
        let changes = output::changes(root, &earlier, output::format(files, root)?);
        let counts = format!("{} operations, {} models", spec.operations.len(), spec.models.len());
        Ok(Self { changes, notes: Vec::new(), counts })
    }
}

/// A name that is registered twice would stop every program from starting.
fn drop_clashing_aliases(spec: &mut Spec) {
    let mut taken: BTreeSet<String> = spec.operations.iter().map(|operation| operation.name.clone()).collect();
    spec.operations.iter_mut().for_each(|operation| operation.aliases.retain(|alias| taken.insert(alias.clone())));
}
