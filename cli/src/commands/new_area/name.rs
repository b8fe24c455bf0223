//! A name that can be an area, a crate and a folder at once.

use std::fmt;

use anyhow::Result;
use cordboard::Registry;

use crate::exit::refused;

const LONGEST: usize = 40;

const RESERVED: [(&str, &str); 4] = [
    (
        "Rust",
        "abstract alloc as async await become box break const continue core crate do dyn else enum extern false final \
        fn for gen if impl in let loop macro match mod move mut override priv proc_macro pub ref return self static std \
        struct super test trait true try type typeof unsafe unsized use virtual where while yield",
    ),
    ("Cargo", "build deps examples incremental"),
    (
        "Windows",
        "aux con nul prn com1 com2 com3 com4 com5 com6 com7 com8 com9 lpt1 lpt2 lpt3 lpt4 lpt5 lpt6 lpt7 lpt8 lpt9",
    ),
    ("the crate's own dependencies", "schemars serde tokio"),
];

pub struct Name(String);

impl Name {
    pub fn new(given: &str, registry: &Registry) -> Result<Self> {
        let name = Self(given.to_owned());
        let is_word =
            |word: &str| !word.is_empty() && word.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9'));
        if given.len() > LONGEST {
            return Err(refused(format!("an area's name has at most {LONGEST} characters")));
        }
        if !given.starts_with(|first: char| first.is_ascii_lowercase()) || !name.words().all(is_word) {
            return Err(refused(format!(
                "{given:?} cannot name an area: start with a letter, and use small letters, digits and single \
                hyphens, as in `store-hours`"
            )));
        }
        let identifier = name.spelt("crate");
        let owner = RESERVED.iter().find(|(_, names)| names.split(' ').any(|reserved| reserved == identifier));
        let owner = owner.map(|(owner, _)| *owner).or(given.starts_with("cordboard").then_some("Cordboard"));
        if let Some(owner) = owner {
            return Err(refused(format!("the name `{name}` is reserved by {owner}; choose another")));
        }
        if registry.search("", Some(given)).is_ok() {
            return Err(refused(format!("there is already an area `{name}`; choose another name")));
        }
        let stem = name.spelt("Name");
        let samples = [format!("get{stem}Notes"), format!("post{stem}Notes"), format!("get{stem}Note")];
        let route = format!("/api/v2/{name}/notes");
        let by_route = || registry.routes().find(|known| known.path.starts_with(&route)).map(|known| known.name);
        if let Some(taken) =
            samples.iter().map(String::as_str).find(|name| registry.get(name).is_ok()).or_else(by_route)
        {
            return Err(refused(format!("the samples of `{name}` would clash with `{taken}`; choose another name")));
        }
        Ok(name)
    }

    fn words(&self) -> impl Iterator<Item = &str> {
        self.0.split(['-', '_'])
    }

    /// The name as a template's placeholder asks for it.
    pub fn spelt(&self, placeholder: &str) -> String {
        let capitalised = || self.words().map(|word| word[..1].to_uppercase() + &word[1..]).collect::<Vec<_>>();
        match placeholder {
            "crate" => self.0.replace('-', "_"),
            "Name" => capitalised().concat(),
            "Title" => capitalised().join(" "),
            _ => self.0.clone(),
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}
