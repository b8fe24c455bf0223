//! What came of a call, and the result that shows it.

use std::cell::Cell;

use cordboard_executor::Error;
use cordboard_registry::Json;

use crate::answer::{Answer, Format, Members, cut_json, note, shortened};
use crate::cut::{Cut, Window};

pub struct Outcome {
    /// The operation that was called, or else the tool.
    pub name: String,
    /// What the result calls the body.
    pub key: &'static str,
    /// Short members of the result, such as the status.
    pub facts: Vec<(&'static str, Json)>,
    /// Compact. With an error, it is what had come by then.
    pub body: Option<Json>,
    /// Where the body has its list, if that is not the body itself.
    pub list: Option<String>,
    pub listed: Option<Listed>,
    /// The platform has more than the body holds.
    pub is_partial: bool,
    pub warnings: Vec<String>,
    pub error: Option<Error>,
}

/// The body is the items of a walk or a job.
#[derive(Clone, Copy)]
pub struct Listed {
    /// How many items were skipped before them.
    pub from: usize,
    /// Another item came after them.
    pub has_more: bool,
    /// It is a read, so the same call with an offset gets the rest.
    pub can_repeat: bool,
}

impl Outcome {
    pub fn new(name: &str) -> Self {
        let (name, facts, warnings) = (name.into(), Vec::new(), Vec::new());
        Self {
            name,
            key: "body",
            facts,
            body: None,
            list: None,
            listed: None,
            is_partial: false,
            warnings,
            error: None,
        }
    }

    pub fn failed(name: &str, error: Error) -> Self {
        Self { error: Some(error), ..Self::new(name) }
    }

    /// What became of a write, for the log.
    pub fn fate(&self) -> String {
        let run = self.facts.iter().find(|(key, _)| *key == "run").and_then(|(_, run)| run.view().as_str());
        let done = || run.map_or_else(|| "it was done".into(), |run| format!("it was done, as the run {run}"));
        self.error.as_ref().map_or_else(done, Error::to_string)
    }

    /// The result, and whether nothing of the body was cut. `number` is the one that it will be held under.
    pub fn answer(&self, number: u64, window: &Window, format: Format) -> Result<(Answer, bool), Error> {
        let max_bytes = format.max_bytes;
        let mut head: Vec<(&str, Json)> = self.error.iter().map(|error| ("error", format.error_json(error))).collect();
        head.extend(self.facts.iter().cloned());
        head.extend((!self.warnings.is_empty()).then(|| ("warnings", self.first_warnings(max_bytes / 8).into())));
        let is_whole = Cell::new(true);
        let mut answer = Answer::within(max_bytes, |room| {
            let mut members = head.clone();
            if let Some(body) = &self.body {
                let (shown, cuts) = window.show(body.view(), self.list.as_deref(), room)?;
                is_whole.set(cuts.is_empty());
                let notes = self.notes(&cuts, number, window);
                let has_skipped = window.offset > 0 || self.listed.is_some_and(|listed| listed.from > 0);
                let is_complete = notes.is_empty() && !has_skipped && !self.is_partial && self.error.is_none();
                members.push(("complete", is_complete.into()));
                members.extend((!notes.is_empty()).then(|| ("cut", notes.into())));
                members.push((if self.listed.is_some() && window.part.is_empty() { "items" } else { self.key }, shown));
            }
            Ok(members.into_iter().map(|(key, value)| (key.to_owned(), value)).collect::<Members>())
        })?;
        answer.is_error = self.error.is_some();
        Ok((answer, is_whole.get()))
    }

    fn notes(&self, cuts: &[Cut], number: u64, window: &Window) -> Vec<Json> {
        let held = [("reply", number.into())];
        let Some(Listed { from, has_more: true, can_repeat }) = self.listed.filter(|_| window.part.is_empty()) else {
            return cuts.iter().map(|cut| cut_json(cut, &held)).collect();
        };
        // The walk stopped early, so the count of what is held would pass for the length of the list.
        let gathered = self.body.as_ref().and_then(|body| body.view().items()).map_or(0, |items| items.len());
        let end = cuts.iter().find(|cut| cut.part.is_empty()).map_or(gathered, |cut| cut.from + cut.shown);
        let mut notes: Vec<Json> =
            cuts.iter().filter(|cut| !cut.part.is_empty() || !can_repeat).map(|cut| cut_json(cut, &held)).collect();
        notes.push(if can_repeat {
            let (shown, start) = (end.saturating_sub(window.offset), from.saturating_add(window.offset));
            let what = format!("Trimmed: {shown} items are shown, from offset {start}, and there are more.");
            note(format!("{what} `fields` makes more fit."), [("offset", (from + end).into())])
        } else {
            Json::object([(
                "what",
                format!("Only the first {gathered} items were fetched, and there are more.").into(),
            )])
        });
        notes
    }

    fn first_warnings(&self, room: usize) -> Vec<String> {
        let (mut shown, mut size) = (Vec::new(), 0);
        for warning in self.warnings.iter().map(|warning| shortened(warning, room / 2)) {
            size += Json::from(&warning).text().len();
            if size > room {
                shown.push(format!("Further warnings were cut: {}.", self.warnings.len() - shown.len()));
                break;
            }
            shown.push(warning);
        }
        shown
    }
}
