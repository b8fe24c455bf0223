//! Matches the permissions that roles grant against those that are needed.

use crate::descriptor::Permissions;

/// A permission is `domain:entity:action`.
const PARTS: usize = 3;
const ANY: &str = "*";

/// Whether a granted permission gives the needed one, ignoring case.
///
/// A part of the grant may be `*`, or a list as in `routing:queue:view,edit`. Only a `*` gives a needed `*`. Divisions
/// that follow the grant are passed over.
pub fn grant_gives(grant: &str, needed: &str) -> bool {
    let mut granted = grant.split(':').take(PARTS);
    let gives = |choices: &str, needed: &str| {
        choices.split(',').any(|choice| choice == ANY || choice.eq_ignore_ascii_case(needed))
    };
    // The oldest permissions, such as `admin`, are one word.
    needed.split(':').all(|part| granted.next().is_some_and(|choices| gives(choices, part)))
        && granted.all(|rest| rest == ANY)
}

impl Permissions {
    /// The names that no grant gives, if that leaves the need unmet. Empty if the grants will do.
    pub fn lacking(&self, grants: &[String]) -> Vec<&str> {
        let is_lacking = |name: &&str| !grants.iter().any(|grant| grant_gives(grant, name));
        let lacking: Vec<&str> = self.names.iter().map(String::as_str).filter(is_lacking).collect();
        if self.all || lacking.len() == self.names.len() { lacking } else { Vec::new() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_grant_matches_part_by_part() {
        for (grant, needed, gives) in [
            ("routing:queue:view", "routing:queue:view", true),
            ("routing:wrapupCode:view", "routing:wrapupcode:view", true),
            ("routing:queue:view,edit:division-1,division-2", "routing:queue:edit", true),
            ("routing:*:*", "routing:queue:edit", true),
            ("*:*:*", "routing:*:*", true),
            ("admin", "admin", true),
            ("*:*:*", "admin", true),
            ("routing:queue:view", "routing:queue:edit", false),
            ("routing:queue:view:*", "routing:queue:edit", false),
            ("routing:skill:*", "routing:queue:view", false),
            ("routing", "routing:queue:view", false),
            ("routing:queue:view", "routing:*:*", false),
            ("admin:queue:view", "admin", false),
        ] {
            assert_eq!(grant_gives(grant, needed), gives, "{grant} for {needed}");
        }
    }

    #[test]
    fn one_name_is_enough_unless_all_are_needed() {
        let names = vec!["a:b:view".to_owned(), "a:b:edit".to_owned()];
        let (any, all) = (Permissions { names: names.clone(), all: false }, Permissions { names, all: true });
        let viewer = ["a:b:view".to_owned()];
        assert_eq!(any.lacking(&viewer), [""; 0]);
        assert_eq!(any.lacking(&[]), ["a:b:view", "a:b:edit"]);
        assert_eq!(all.lacking(&viewer), ["a:b:edit"]);
        assert_eq!(Permissions::default().lacking(&[]), [""; 0]);
    }
}
