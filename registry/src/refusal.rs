//! The reasons for which a call is refused before anything is sent.

use crate::Remedy;

/// A call that was not sent. No message quotes a parameter's value, which may be a secret.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Refusal {
    /// No linked area registers this name.
    #[error(
        "unknown operation `{name}`{} If a plugin declares it, its crate may not be linked: add `use its_crate as _;`",
        hint(similar, ".")
    )]
    #[non_exhaustive]
    UnknownOperation { name: String, similar: Vec<String> },

    /// No operation lists this area.
    #[error("unknown area `{name}`{}", hint(similar, ""))]
    #[non_exhaustive]
    UnknownArea { name: String, similar: Vec<String> },

    /// The table of kinds has no such name.
    #[error("unknown kind `{name}`{}", hint(similar, ""))]
    #[non_exhaustive]
    UnknownKind { name: String, similar: Vec<String> },

    /// The operation has no such parameter.
    #[error("unknown parameter `{name}` for {operation}{}", hint(similar, ""))]
    #[non_exhaustive]
    UnknownParameter { operation: String, name: String, similar: Vec<String> },

    /// A required parameter is absent or null. The words are those of the official JavaScript SDK.
    #[error("Missing the required parameter \"{name}\" when calling {operation}")]
    #[non_exhaustive]
    MissingParameter { operation: String, name: String },

    /// A value cannot be sent as given.
    #[error("parameter \"{name}\" of {operation} {problem}")]
    #[non_exhaustive]
    InvalidParameter { operation: String, name: String, problem: String },

    /// The params as a whole are not a JSON object within the limits.
    #[error("the params value {problem}")]
    #[non_exhaustive]
    InvalidParams { problem: String },
}

impl Refusal {
    /// Where to find the right name, if the message suggests none.
    pub fn remedy(&self) -> Option<Remedy> {
        match self {
            Self::UnknownOperation { similar, .. } if similar.is_empty() => Some(Remedy::SearchOperations),
            Self::UnknownKind { similar, .. } if similar.is_empty() => Some(Remedy::ListKinds),
            Self::UnknownArea { similar, .. } if similar.is_empty() => Some(Remedy::ListAreas),
            Self::UnknownParameter { operation, similar, .. } if similar.is_empty() => {
                Some(Remedy::DescribeOperation(operation.clone()))
            }
            _ => None,
        }
    }
}

fn hint(similar: &[String], otherwise: &str) -> String {
    if similar.is_empty() { otherwise.to_owned() } else { format!("; did you mean {}?", similar.join(", ")) }
}

/// Up to three names that `given` may be a slip for, closest first.
pub(crate) fn nearest<'a>(given: &str, known: impl Iterator<Item = &'a str>) -> Vec<String> {
    const LONGEST_NAME: usize = 200;
    if given.len() > LONGEST_NAME {
        return Vec::new();
    }
    let given = given.to_lowercase();
    let allowed = (given.len() / 3).max(2);
    let distance = |name: &str| strsim::osa_distance(&given, &name.to_lowercase());
    let plausible = known.filter(|name| name.len().abs_diff(given.len()) <= allowed);
    let mut near: Vec<(usize, &str)> =
        plausible.map(|name| (distance(name), name)).filter(|(distance, _)| *distance <= allowed).collect();
    near.sort_unstable();
    near.into_iter().take(3).map(|(_, name)| name.to_owned()).collect()
}
