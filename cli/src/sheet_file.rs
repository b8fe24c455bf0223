//! Reads a sheet, and says what was assumed about it and what is wrong with it.

use std::path::Path;

use anyhow::Result;
use cordboard::registry::Descriptor;
use cordboard_sheets::read::{MAX_FILE_BYTES, Options, Sheet};

use crate::advice::with_advice;
use crate::console::{printable, say, skip_warnings};
use crate::exit::refused;
use crate::input;

const MOST_PROBLEMS_SHOWN: usize = 100;

pub fn read(file: &Path, descriptor: &Descriptor, options: &Options) -> Result<Sheet> {
    let name = file.display();
    let sheet = Sheet::read(&input::file(file, MAX_FILE_BYTES)?, descriptor, options);
    let sheet = sheet.map_err(|error| cordboard_runs::sheet_refusal(error).during(&name))?;
    skip_warnings(&sheet.violations);
    sheet
        .notes
        .iter()
        .for_each(|note| say(format_args!("note: {}", printable(&with_advice(&note.message, note.remedy.as_ref())))));
    sheet
        .problems
        .iter()
        .take(MOST_PROBLEMS_SHOWN)
        .for_each(|problem| say(printable(&with_advice(problem, problem.remedy.as_ref()))));
    match sheet.problems.len() {
        0 => Ok(sheet),
        1 => Err(refused(format!("{name} has that problem, so nothing was sent"))),
        count @ ..=MOST_PROBLEMS_SHOWN => {
            Err(refused(format!("{name} has those {count} problems, so nothing was sent")))
        }
        count => {
            Err(refused(format!("{name} has {count} problems, of which those are the first, so nothing was sent")))
        }
    }
}
