//! What to read of a side, and how.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use cordboard_executor::Error;
use cordboard_files::Encoding;
use serde::Serialize;

use crate::layout::Layouts;

/// What to read, and how. The default is everything. To cancel, use the token in the client's context.
#[derive(Clone, Default)]
#[non_exhaustive]
pub struct Options {
    /// Only these kinds, unless it is empty.
    pub kinds: Vec<String>,
    /// Only objects whose name matches one of these, unless it is empty. `*` stands for any text, and case is ignored.
    pub names: Vec<String>,
    /// Reads each user's utilization and voicemail policy too, which takes two calls a user.
    pub with_user_settings: bool,
    /// The values of the `${var.NAME}` in files.
    pub variables: BTreeMap<String, String>,
    /// The encoding of a typed file that has no byte order mark.
    pub encoding: Encoding,
    /// Told as an org is read. It must be quick.
    pub progress: Option<Arc<dyn Fn(Progress) + Send + Sync>>,
}

/// How far the reading of an org has come.
#[derive(Clone, Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Progress {
    /// The kind that is being read.
    pub kind: String,
    /// How many kinds are done.
    pub kinds_done: u64,
    /// How many there are.
    pub kinds: u64,
    /// How many objects have been listed.
    pub objects: u64,
}

impl Options {
    /// The kinds that are asked for, in order.
    pub(crate) fn chosen_kinds(&self, layouts: &Layouts) -> Result<Vec<String>, Error> {
        let mut kinds = if self.kinds.is_empty() { layouts.covered() } else { self.kinds.clone() };
        self.kinds.iter().try_for_each(|kind| layouts.of_covered(kind).map(drop))?;
        kinds.sort();
        kinds.dedup();
        Ok(kinds)
    }

    pub(crate) fn has_kind(&self, kind: &str) -> bool {
        self.kinds.is_empty() || self.kinds.iter().any(|own| own == kind)
    }

    pub(crate) fn has_name(&self, name: &str) -> bool {
        self.names.is_empty() || self.names.iter().any(|pattern| matches(&pattern.to_lowercase(), &name.to_lowercase()))
    }

    /// Whether a name that starts so could match.
    pub(crate) fn may_have_name_under(&self, parent: &str) -> bool {
        let parent = format!("{}/", parent.to_lowercase());
        let could_match = |pattern: String| match pattern.split_once('*') {
            Some((start, _)) => start.starts_with(&parent) || parent.starts_with(start),
            None => pattern.starts_with(&parent),
        };
        self.names.is_empty() || self.names.iter().map(|pattern| pattern.to_lowercase()).any(could_match)
    }
}

fn matches(pattern: &str, name: &str) -> bool {
    let Some((start, rest)) = pattern.split_once('*') else { return pattern == name };
    let (middle, end) = rest.rsplit_once('*').unwrap_or(("", rest));
    let between = name.strip_prefix(start).and_then(|name| name.strip_suffix(end));
    between.and_then(|text| middle.split('*').try_fold(text, |text, part| Some(text.split_once(part)?.1))).is_some()
}

/// A variable may be a secret.
impl fmt::Debug for Options {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Options")
            .field("kinds", &self.kinds)
            .field("names", &self.names)
            .finish_non_exhaustive()
    }
}
