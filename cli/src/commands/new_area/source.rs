//! Where a new crate gets Cordboard from.

use std::fmt;
use std::path::{Path, PathBuf};

use anyhow::Result;
use serde_json::Value;
use url::Url;

use crate::exit::refused;

const VERSION: &str = env!("CARGO_PKG_VERSION");

pub enum Source {
    Registry,
    Git(String),
    Checkout(PathBuf),
}

impl Source {
    pub fn git(url: &str) -> Result<Self> {
        match Url::parse(url) {
            Ok(parsed) if !parsed.cannot_be_a_base() && is_one_line(url) => Ok(Self::Git(url.to_owned())),
            _ => Err(refused("--git takes a URL that starts with https://, ssh:// or file://, as Cargo does")),
        }
    }

    pub fn checkout(folder: &Path) -> Result<Self> {
        let is_checkout =
            ["cli", "registry", "sandbox", "sdk"].iter().all(|part| folder.join(part).join("Cargo.toml").is_file());
        if !is_checkout {
            return Err(refused(format!("{folder:?} is not the top folder of a checkout of Cordboard")));
        }
        // Cargo takes `..` to undo the segment before it, even a link. Windows does the same.
        let folder = if cfg!(windows) { std::path::absolute(folder)? } else { folder.canonicalize()? };
        if !folder.to_str().is_some_and(is_one_line) {
            return Err(refused(format!("{folder:?} cannot be written in Cargo.toml, since it is not plain text")));
        }
        Ok(Self::Checkout(folder))
    }

    /// The keys of a dependency on the crate in this folder of the repository.
    pub fn keys_for(&self, part: &str) -> String {
        // Without control characters, a JSON string is a TOML string.
        match self {
            Self::Registry => format!("version = {}", Value::from(VERSION)),
            Self::Git(url) => format!("git = {}", Value::from(url.as_str())),
            Self::Checkout(folder) => format!("path = {}", Value::from(folder.join(part).to_string_lossy())),
        }
    }
}

fn is_one_line(text: &str) -> bool {
    !text.contains(char::is_control)
}

impl fmt::Display for Source {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Registry => write!(
                formatter,
                "Cordboard {VERSION} from the registry (if your registry lacks it, use --git URL or --path DIR)"
            ),
            Self::Git(_) => formatter.write_str("Cordboard from that git repository"),
            Self::Checkout(folder) => write!(formatter, "Cordboard in {}", folder.display()),
        }
    }
}
