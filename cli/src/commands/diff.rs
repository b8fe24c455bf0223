//! `cordboard diff`.

use std::io::Write;
use std::path::PathBuf;

use ::console::{Color, style};
use anyhow::Result;
use clap::Args;
use cordboard::Json;
use cordboard_snapshots::{Change, ChangeKind, FieldChange};

use crate::console::{clear_progress, printable, say};
use crate::exit::{Differs, is_closed_pipe};
use crate::output::OutputOptions;
use crate::report::{counts, shown};
use crate::session::Session;
use crate::sides::{self, Narrowing, Variables};

/// Of a long text, on each side.
const MOST_LINES: usize = 40;

#[derive(Args)]
pub struct Diff {
    /// A folder, a file or profile:NAME
    #[arg(value_name = "A")]
    first: PathBuf,
    /// The same [default: the connected org]
    #[arg(value_name = "B")]
    second: Option<PathBuf>,
    /// Exit with 5 if they differ
    #[arg(long)]
    exit_code: bool,
    #[command(flatten)]
    narrowing: Narrowing,
    #[command(flatten)]
    variables: Variables,
    #[command(flatten)]
    output: OutputOptions,
}

impl Diff {
    pub async fn run(self, session: &Session) -> Result<()> {
        let options = sides::options(session, self.narrowing, &self.variables)?;
        let mut printer = self.output.printer()?;
        session.catch_interrupt();
        let (first, second) =
            (sides::side(session, Some(&self.first)).await?, sides::side(session, self.second.as_deref()).await?);
        let diff = cordboard_snapshots::diff(&session.registry, &first, &second, &options).await?;
        clear_progress();
        let print = || {
            for change in &diff.changes {
                if self.output.wants_data() {
                    printer.item(Json::encode(change)?.view())?;
                    continue;
                }
                for (colour, line) in in_words(change) {
                    let line = printable(&line);
                    match colour.filter(|_| self.output.out.is_none()) {
                        Some(colour) => writeln!(printer.destination, "{}", style(line).fg(colour))?,
                        None => writeln!(printer.destination, "{line}")?,
                    }
                }
            }
            self.output.wants_data().then(|| printer.end_items()).transpose()?;
            printer.destination.finish()
        };
        // A reader that leaves early must not turn a difference into none.
        print().or_else(|error| if is_closed_pipe(&error) { Ok(()) } else { Err(error) })?;
        let count = |kind| diff.changes.iter().filter(|own| own.change == kind).count() as u64;
        let words = [(ChangeKind::Added, "added"), (ChangeKind::Removed, "removed"), (ChangeKind::Changed, "changed")];
        say(format_args!("Differences: {}.", counts(&words.map(|(kind, word)| (count(kind), word)))));
        if !diff.on_one_side.is_empty() {
            say(format_args!(
                "Kinds that only one side holds are not compared: {}.",
                crate::run::some_of(&diff.on_one_side)
            ));
        }
        sides::check_all_read(&diff.unread, "there may be more differences")?;
        if self.exit_code && !diff.changes.is_empty() { Err(Differs.into()) } else { Ok(()) }
    }
}

fn in_words(change: &Change) -> Vec<(Option<Color>, String)> {
    let (colour, mark) = match change.change {
        ChangeKind::Added => (Color::Green, '+'),
        ChangeKind::Removed => (Color::Red, '-'),
        ChangeKind::Changed => (Color::Yellow, '~'),
    };
    let name = if change.name == change.kind { "" } else { &change.name };
    let fields = change.fields.iter().filter(|_| change.change == ChangeKind::Changed).flat_map(field_in_words);
    [(Some(colour), format!("{mark} {} {name}", change.kind).trim_end().to_owned())].into_iter().chain(fields).collect()
}

/// Of a text with several lines, those from the first that differs to the last.
fn field_in_words(FieldChange { field, before, after, .. }: &FieldChange) -> Vec<(Option<Color>, String)> {
    let [old, new] =
        [before, after].map(|side| side.as_ref().and_then(|value| value.view().as_str()).unwrap_or_default());
    if !old.contains('\n') && !new.contains('\n') {
        return vec![(None, format!("    {field}: {} → {}", shown(before), shown(after)))];
    }
    let (old, new) = (Vec::from_iter(old.split('\n')), Vec::from_iter(new.split('\n')));
    let start = old.iter().zip(&new).take_while(|(old, new)| old == new).count();
    let end = old[start..].iter().rev().zip(new[start..].iter().rev()).take_while(|(old, new)| old == new).count();
    let mut lines = vec![(None, format!("    {field}, from line {}:", start + 1))];
    for (colour, mark, text) in [(Color::Red, '-', old), (Color::Green, '+', new)] {
        let differing = &text[start..text.len() - end];
        lines.extend(differing.iter().take(MOST_LINES).map(|line| (Some(colour), format!("      {mark} {line}"))));
        lines.extend(
            (differing.len() > MOST_LINES)
                .then(|| (None, format!("      … and {} more", differing.len() - MOST_LINES))),
        );
    }
    lines
}
