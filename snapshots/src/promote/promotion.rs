//! What is asked of a promotion.

use crate::options::Options;
use crate::side::Side;

/// Making an org match a source.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Promotion {
    /// What the org is to match.
    pub source: Side,
    /// Which of the source's objects, and the values of its variables.
    pub options: Options,
    /// Only the objects of these kinds and names, as a diff gives them. With [`Self::prune`], those of them that the
    /// source lacks are deleted, and no others.
    pub only: Option<Vec<(String, String)>>,
    /// Deletes what the source lacks, among the kinds that it holds whole and that are asked for.
    pub prune: bool,
    /// Also promotes the source's objects that the chosen ones refer to and the org lacks.
    pub with_references: bool,
    /// For a rehearsal: makes up each secret that a new object needs and no variable gives.
    pub makes_up_secrets: bool,
}

impl Promotion {
    /// All of the source, with nothing deleted.
    pub fn of(source: Side) -> Self {
        Self {
            source,
            options: Options::default(),
            only: None,
            prune: false,
            with_references: false,
            makes_up_secrets: false,
        }
    }
}
