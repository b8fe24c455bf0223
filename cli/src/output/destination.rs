//! Where data goes: stdout, or a file, which as a rule takes its name only once it is whole.

use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use cordboard_files::{GrowingFile, PendingFile};

use super::terminal::Escaper;
use crate::console::{clear_progress, say};
use crate::exit::refused;

const BUFFER: usize = 64 << 10;

pub struct Destination(BufWriter<Sink>);

enum Sink {
    Stdout { stdout: Stdout, terminal: Option<Escaper> },
    File(PendingFile, PathBuf),
    Growing(GrowingFile),
}

impl Destination {
    pub fn open(path: Option<&Path>) -> Result<Self> {
        let sink = match path.filter(|path| *path != Path::new("-")) {
            Some(path) => {
                let file =
                    PendingFile::create(path).map_err(|cause| refused(format!("{}: {cause}", cannot_write(path))))?;
                Sink::File(file, path.to_owned())
            }
            None => Sink::Stdout { stdout: io::stdout(), terminal: io::stdout().is_terminal().then(Escaper::default) },
        };
        Ok(Self(BufWriter::with_capacity(BUFFER, sink)))
    }

    /// A new private file that has its name from the start, for what cannot be had again.
    pub fn growing(path: &Path) -> Result<Self> {
        let file = GrowingFile::create(path).map_err(|cause| refused(format!("{}: {cause}", cannot_write(path))))?;
        Ok(Self(BufWriter::with_capacity(BUFFER, Sink::Growing(file))))
    }

    /// A new file is then its owner's alone.
    pub fn make_private(&mut self) {
        if let Sink::File(file, _) = self.0.get_mut() {
            file.make_private();
        }
    }

    pub fn finish(self) -> Result<()> {
        if let Sink::File(file, path) = self.into_sink()? {
            file.finish().with_context(|| cannot_write(&path))?;
        }
        Ok(())
    }

    /// Keeps what was written under a name that does not pass for the whole, and gives that name.
    pub fn finish_incomplete(self) -> Result<Option<PathBuf>> {
        let Sink::File(file, mut path) = self.into_sink()? else { return Ok(None) };
        if path.exists() && !path.is_file() {
            return Ok(None);
        }
        path.as_mut_os_string().push(".incomplete");
        file.finish_as(&path).with_context(|| cannot_write(&path))?;
        Ok(Some(path))
    }

    /// Finishes it under its own name only if it is whole, and otherwise says where it is.
    pub fn finish_if(self, is_whole: bool) -> Result<()> {
        if is_whole {
            return self.finish();
        }
        if let Some(path) = self.finish_incomplete()? {
            say(format_args!("It is not the whole result, so it is saved as {}.", path.display()));
        }
        Ok(())
    }

    fn into_sink(mut self) -> io::Result<Sink> {
        self.flush()?;
        Ok(self.0.into_parts().0)
    }
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

impl Write for Destination {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self {
            Self::File(file, _) => file.write(bytes),
            Self::Growing(file) => file.write(bytes),
            Self::Stdout { stdout, terminal: None } => stdout.write(bytes),
            Self::Stdout { stdout, terminal: Some(escaper) } => {
                // The bar shares the terminal, and the next progress draws it again below.
                clear_progress();
                stdout.write_all(&escaper.escape(bytes)).map(|()| bytes.len())
            }
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        match self {
            Self::File(file, _) => file.flush(),
            Self::Growing(file) => file.flush(),
            Self::Stdout { stdout, .. } => stdout.flush(),
        }
    }
}
