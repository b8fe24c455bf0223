//! A TOML file as editors save it, whose errors name the line.

use std::fmt::Display;
use std::io::Read;
use std::ops::Range;
use std::path::{Path, PathBuf};

use cordboard_executor::Error;
use cordboard_files::decode_text;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::Spanned;

use super::environment::variable;

const LARGEST: u64 = 1 << 20;
const VERSION: u32 = 1;

pub struct TomlFile {
    path: PathBuf,
    text: String,
}

#[derive(Deserialize)]
struct Versioned {
    version: Option<Spanned<u32>>,
}

impl TomlFile {
    pub fn read<T: DeserializeOwned>(path: &Path) -> Result<(Self, T), Error> {
        let file = Self { path: path.to_owned(), text: read_text(path)?.replace("\r\n", "\n").replace('\r', "\n") };
        // First, since a newer file's keys would be reported as slips.
        if let Some(version) = file.parse::<Versioned>()?.version.filter(|version| *version.get_ref() != VERSION) {
            return Err(file.at(version.span(), format!("this Cordboard reads only version {VERSION}")));
        }
        let content = file.parse()?;
        Ok((file, content))
    }

    fn parse<T: DeserializeOwned>(&self) -> Result<T, Error> {
        toml::from_str(&self.text).map_err(|error| {
            let message = error.message().replace(" field `", " key `");
            match error.span() {
                Some(span) => self.at(span, with_near_name(message)),
                None => self.fault(message),
            }
        })
    }

    pub fn line(&self, span: Range<usize>) -> usize {
        1 + self.text.bytes().take(span.start).filter(|byte| *byte == b'\n').count()
    }

    pub fn at(&self, span: Range<usize>, problem: impl Display) -> Error {
        self.locate(span, Error::refused(problem.to_string()))
    }

    /// Another library's error, with the line that caused it.
    pub fn locate(&self, span: Range<usize>, error: impl Into<Error>) -> Error {
        error.into().during(format!("{}, line {}", self.path.display(), self.line(span)))
    }

    pub fn fault(&self, problem: impl Display) -> Error {
        Error::refused(format!("{}: {problem}", self.path.display()))
    }

    /// A secret, from whichever of the keys `KEY_env` and `KEY_file` is given.
    pub fn secret(
        &self,
        key: &str,
        name: Option<&Spanned<String>>,
        path: Option<&Path>,
    ) -> Result<Option<String>, Error> {
        match (name, path) {
            (Some(name), Some(_)) => Err(self.at(name.span(), format!("give `{key}_env` or `{key}_file`, not both"))),
            // The name is not quoted, since the secret itself may have been pasted there.
            (Some(name), None) => variable(name.get_ref())
                .map(Some)
                .ok_or_else(|| self.at(name.span(), "no variable of this name is set")),
            (None, Some(path)) => Ok(Some(read_text(&self.beside(path))?.trim().to_owned())),
            (None, None) => Ok(None),
        }
    }

    /// A path that the file gives, which starts from the file's own folder.
    pub fn beside(&self, path: &Path) -> PathBuf {
        self.path.parent().unwrap_or(Path::new("")).join(path)
    }
}

pub fn read_text(path: &Path) -> Result<String, Error> {
    let refuse = |cause: &dyn Display| Error::refused(format!("cannot read {}: {cause}", path.display()));
    let mut bytes = Vec::new();
    let read = std::fs::File::open(path).and_then(|file| file.take(LARGEST + 1).read_to_end(&mut bytes));
    if read.map_err(|cause| refuse(&cause).with_source(cause))? as u64 > LARGEST {
        return Err(refuse(&"it is larger than the limit of 1 MiB"));
    }
    Ok(decode_text(&bytes, Default::default()).map_err(|cause| refuse(&cause))?.into_owned())
}

/// serde quotes the unknown word, and then each that it knows.
fn with_near_name(message: String) -> String {
    let mut quoted = message.split('`').skip(1).step_by(2);
    let Some(given) = quoted.next().filter(|_| message.starts_with("unknown")) else { return message };
    let nearest = quoted.map(|known| (strsim::osa_distance(&given.to_lowercase(), known), known)).min();
    match nearest.filter(|(distance, _)| *distance <= 2) {
        Some((_, near)) => format!("{message}; did you mean `{near}`?"),
        None => message,
    }
}
