//! One run of the generator, from a description and the last run's code to the files that must change.

use std::path::Path;

use anyhow::{Result, bail, ensure};

use crate::lock::{self, Lock};
use crate::memory::Memory;
use crate::output::{self, Changes};
use crate::overrides::Overrides;
use crate::spec::Spec;
use crate::{emit, plugin};

#[derive(Debug)]
pub struct Run {
    pub changes: Changes,
    /// What whoever commits the changes should know.
    pub notes: Vec<String>,
    pub counts: String,
}

impl Run {
    /// Writes nothing.
    pub fn new(spec: Spec, mut overrides: Overrides, root: &Path) -> Result<Self> {
        let is_plugin = spec.plugin.is_some();
        let (folder, lock_path) = if is_plugin { (plugin::MODULE, plugin::LOCK) } else { ("areas", lock::PATH) };
        let earlier = output::generated(root, folder)?;
        let memory = Memory::of(&earlier)?;
        let mut notes = Vec::new();
        let merged = memory.merge(spec, &mut overrides.renames, &mut notes);
        ensure!(!merged.whole.operations.is_empty(), "the description has no operation under `paths`");
        overrides.check_against(&merged.whole)?;

        let mut lock = Lock::read(&root.join(lock_path))?;
        let mut files = if is_plugin {
            emit::module(&merged, &overrides, &mut lock, Path::new(folder))?
        } else {
            emit::workspace(&merged, &overrides, &mut lock, root)?
        };
        let mut newcomers = files.keys().filter(|path| path.starts_with(folder) && !earlier.contains_key(*path));
        if let Some(theirs) = newcomers.find(|path| root.join(path).exists()) {
            bail!("{} is in the way, and the generator did not write it; move it", theirs.display());
        }
        files.insert(lock_path.into(), lock.to_string());
        let changes = output::changes(root, &earlier, output::format(files, root)?);

        let rewritten = changes.iter().filter(|(path, _)| path.starts_with(folder));
        let rewritten = rewritten.filter_map(|(path, text)| Some((path.clone(), text.clone()?))).collect();
        notes.extend(memory.changed_types(&Memory::of(&rewritten)?));
        let counts = format!("{} operations, {} models", merged.whole.operations.len(), merged.whole.models.len());
        Ok(Self { changes, notes, counts })
    }
}
