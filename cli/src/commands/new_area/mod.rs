//! `cordboard new-area`.

mod name;
mod source;

use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result};
use clap::{Args, ValueHint};

use self::name::Name;
use self::source::Source;
use crate::console::say;
use crate::exit::refused;
use crate::session::Session;

// No template is named `Cargo.toml`, or `cargo package` would leave its folder out.
const FILES: [(&str, &str); 5] = [
    ("Cargo.toml", include_str!("template/manifest.in")),
    (".gitignore", "/target/\n"),
    ("src/lib.rs", include_str!("template/lib.in")),
    ("src/main.rs", include_str!("template/main.in")),
    ("tests/sandbox.rs", include_str!("template/test.in")),
];

#[derive(Args)]
pub struct NewArea {
    /// The name of the area, its crate and its folder, such as `kiosks` or `store-hours`
    name: String,
    /// Depend on Cordboard at this git repository [default: this version, from the registry]
    #[arg(long, value_name = "URL", conflicts_with = "path")]
    git: Option<String>,
    /// Depend on the checkout of Cordboard in this folder
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    path: Option<PathBuf>,
}

impl NewArea {
    pub async fn run(self, session: &Session) -> Result<()> {
        let name = Name::new(&self.name, &session.registry)?;
        let source = match (&self.git, &self.path) {
            (Some(url), _) => Source::git(url)?,
            (_, Some(folder)) => Source::checkout(folder)?,
            _ => Source::Registry,
        };
        let folder = Path::new(&self.name);
        match fs::create_dir(folder) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                return Err(refused(format!("./{name} already exists; choose another name, or move it away")));
            }
            made => made.with_context(|| format!("cannot create ./{name}"))?,
        }
        if let Err(error) = write(folder, &name, &source) {
            // Half a crate would block the next try.
            let _ = fs::remove_dir_all(folder);
            return Err(error).with_context(|| format!("cannot write ./{name}"));
        }
        say(format_args!("Wrote ./{name}, which depends on {source}. Next:"));
        for command in [format!("cd {name}"), "cargo test".into(), format!("cargo run -- list --area {name}")] {
            say(format_args!("  {command}"));
        }
        Ok(())
    }
}

fn write(folder: &Path, name: &Name, source: &Source) -> io::Result<()> {
    fs::create_dir(folder.join("src"))?;
    fs::create_dir(folder.join("tests"))?;
    let value = |key: &str| match key {
        "rust_version" => env!("CARGO_PKG_RUST_VERSION").to_owned(),
        "cli" | "registry" | "sdk" => source.keys_for(key),
        _ => name.spelt(key),
    };
    FILES.iter().try_for_each(|(path, template)| {
        // One pass, so that a `%` in a path or a URL is never taken for a placeholder.
        let parts = template.split('%').enumerate();
        let text: String = parts.map(|(index, part)| if index % 2 == 0 { part.into() } else { value(part) }).collect();
        fs::write(folder.join(path), text)
    })
}
