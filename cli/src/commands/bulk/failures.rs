//! The rows that failed, as a sheet to fix and run again.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use cordboard_sheets::read::Sheet;
use cordboard_sheets::write::Format;

use crate::console::{say, warn};
use crate::exit::refused;
use crate::output::{Destination, Ending};

/// Refuses a name that promises anything but a sheet.
pub fn check_name(path: &Path) -> Result<()> {
    match Format::of_path(path) {
        None if Ending::of(path) != Ending::Plain => {
            Err(refused(format!("{} would be a sheet, so end its name in .csv or .xlsx", path.display())))
        }
        _ => Ok(()),
    }
}

pub fn format_of(path: &Path) -> Format {
    Format::of_path(path).unwrap_or(Format::Csv)
}

/// The writes are done by now, so a sheet that cannot be saved is only a warning.
pub fn save(sheet: &Sheet, failed: &[(u64, String)], asked: Option<&Path>, source: &Path) {
    let path = asked.map_or_else(|| beside(source), Path::to_owned);
    let write = || -> Result<()> {
        let mut bytes = Vec::new();
        sheet.write_failures(failed, format_of(&path), &mut bytes)?;
        #[cfg(unix)]
        start_private(&path);
        let mut out = Destination::open(Some(&path))?;
        out.write_all(&bytes)?;
        out.finish()
    };
    match write() {
        Ok(()) => {
            let secrets = if sheet.has_secrets() { " Their secrets were not saved, so enter those again." } else { "" };
            say(format_args!("The rows that failed are in {}, to fix and run again.{secrets}", path.display()));
        }
        Err(error) => {
            warn(&format!("the rows that failed were not saved ({error:#}); add --resume --failures FILE to get them"))
        }
    }
}

/// The rows may hold personal data, and a destination keeps the permissions of the file that it replaces.
#[cfg(unix)]
fn start_private(path: &Path) {
    if path != Path::new("-") {
        use std::os::unix::fs::OpenOptionsExt;
        // If it exists it stays as its owner set it, and any other failure shows when it is written.
        drop(std::fs::File::options().write(true).create_new(true).mode(0o600).open(path));
    }
}

/// An earlier sheet of failures may be half mended, so it is never written over.
fn beside(source: &Path) -> PathBuf {
    let source = if source.is_file() { source } else { Path::new("rows") };
    let ending = format_of(source).extension();
    let mut path = source.with_extension(format!("failed.{ending}"));
    for number in 2.. {
        if !path.exists() {
            break;
        }
        path = source.with_extension(format!("failed-{number}.{ending}"));
    }
    path
}
