//! Prints a stream of items.

use std::io::Write;

use anyhow::Result;
use cordboard::{Error, ErrorKind, Items};

use super::Printer;
use crate::exit::{InPart, is_closed_pipe};

/// After a failure the items so far are kept, as valid output, and the exit code says that there are more.
pub async fn print_items(mut items: Items, mut printer: Printer) -> Result<()> {
    let mut count = 0_u64;
    let outcome: Result<()> = async {
        while let Some(item) = items.try_next().await? {
            printer.item(item.view())?;
            count += 1;
            if !items.has_ready() {
                printer.destination.flush()?;
            }
        }
        Ok(())
    }
    .await;
    let is_cut_short = |error: &anyhow::Error| {
        error.downcast_ref().is_some_and(|error| matches!(Error::kind(error), ErrorKind::InPart | ErrorKind::Cancelled))
    };
    match outcome {
        Err(error) if count == 0 && !is_cut_short(&error) || is_closed_pipe(&error) => Err(error),
        Err(error) => {
            printer.end_items()?;
            let place = printer.destination.finish_incomplete()?.map(|path| format!(" to {}", path.display()));
            Err(error.context(InPart(format!(
                "the list is incomplete, with {count} items written{}",
                place.unwrap_or_default()
            ))))
        }
        Ok(()) => {
            printer.end_items()?;
            printer.destination.finish()
        }
    }
}
