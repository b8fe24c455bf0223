//! `names.lock` fixes each generated item's public path and constructor, so regenerating breaks no caller.

use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;

use anyhow::{Context, Result, bail};

pub const PATH: &str = "generator/names.lock";

const HEADER: &str =
    "# Written by the generator. Lines are added, and a model may move to `models`; nothing else changes.
# operation NAME CRATE ARGUMENT...  |  model NAME CRATE  |  enum MODEL.FIELD TYPE
version 1
";

#[derive(Debug, Default, PartialEq)]
pub struct Lock {
    /// The crate, then the arguments of `new`.
    pub operations: BTreeMap<String, (String, Vec<String>)>,
    /// The crate.
    pub models: BTreeMap<String, String>,
    /// The type's name, by `Model.field`.
    pub enums: BTreeMap<String, String>,
}

impl Lock {
    pub fn read(path: &Path) -> Result<Self> {
        match std::fs::read_to_string(path) {
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => Ok(Self::default()),
            text => Self::parse(&text?).with_context(|| format!("cannot read {}", path.display())),
        }
    }

    fn parse(text: &str) -> Result<Self> {
        let mut lock = Self::default();
        for line in text.lines().filter(|line| !line.starts_with('#')) {
            match line.split(' ').map(str::to_owned).collect::<Vec<_>>().as_slice() {
                [kind, version] if kind == "version" && version == "1" => {}
                [kind, name, home, arguments @ ..] if kind == "operation" => {
                    lock.operations.insert(name.clone(), (home.clone(), arguments.to_vec()));
                }
                [kind, name, home] if kind == "model" => drop(lock.models.insert(name.clone(), home.clone())),
                [kind, field, name] if kind == "enum" => drop(lock.enums.insert(field.clone(), name.clone())),
                _ => bail!("unexpected line: {line}"),
            }
        }
        Ok(lock)
    }
}

impl fmt::Display for Lock {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(HEADER)?;
        for (name, (home, arguments)) in &self.operations {
            writeln!(formatter, "{}", format!("operation {name} {home} {}", arguments.join(" ")).trim_end())?;
        }
        self.models.iter().try_for_each(|(name, home)| writeln!(formatter, "model {name} {home}"))?;
        self.enums.iter().try_for_each(|(field, name)| writeln!(formatter, "enum {field} {name}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_back_what_it_writes() {
        let text = format!(
            "{HEADER}operation getA users\noperation putB users b_id body\nmodel B models\nenum B.state BState\n"
        );
        let lock = Lock::parse(&text).unwrap();
        assert_eq!(lock.operations["putB"], ("users".to_owned(), vec!["b_id".to_owned(), "body".to_owned()]));
        assert_eq!(lock.to_string(), text);
    }

    #[test]
    fn refuses_a_newer_format() {
        assert!(Lock::parse("version 2\n").is_err());
    }
}
