//! What became of each row, and of a whole run.

use cordboard_executor::internal::Scope;
use cordboard_executor::{Error, OfferedFile};
use cordboard_registry::{Json, Params};
use serde::Serialize;

use crate::org::Org;
use crate::plan::{Cost, Intent, Plan, PlannedRow, RowOutcome, Step, UndoneStep, placeholder};

/// Boxed, as are the futures that take it, so that they are compiled here once and not in each crate that awaits them.
pub(crate) type Reporter<'a> = Box<dyn FnMut(RowReport) + Send + 'a>;

/// One row's plan or outcome.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RowReport {
    /// Its number, as the spreadsheet shows it.
    pub row: u64,
    /// Its params with secrets redacted: as they are sent, once that is known.
    pub params: Params,
    /// What became of it.
    pub outcome: RowOutcome,
    /// The steps that it would take, or has taken.
    pub steps: Vec<Step>,
    /// The reply's status, if it was sent.
    pub status: Option<u16>,
    /// The reply or the task's result, which may hold a secret that is shown only once.
    pub body: Option<Json>,
    /// Why it was refused, failed, fell short, or is in doubt.
    pub error: Option<Error>,
    /// The files that a task offers.
    pub files: Vec<OfferedFile>,
    /// Whether the sandbox made the reply up.
    pub is_example: bool,
    pub(crate) undoes: Option<Box<UndoneStep>>,
}

/// A plan's or a run's counts of rows.
#[derive(Clone, Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Totals {
    /// The journal's id, unless this is a plan or no row writes. An undo has that of the run that it undoes.
    pub run: Option<String>,
    /// The org that it is for, unless the operation only reads.
    pub org: Option<Org>,
    pub rows: u64,
    pub planned: u64,
    pub applied: u64,
    pub unchanged: u64,
    pub done_earlier: u64,
    pub refused: u64,
    pub failed: u64,
    pub partial: u64,
    pub unknown: u64,
    pub skipped: u64,
    /// In an undo, the writes that cannot be undone, or only in part.
    pub not_undone: u64,
    /// The rows with a write that cannot be undone.
    pub irreversible: u64,
    /// Why applying needs [`Bulk::replace`](crate::Bulk::replace), if it does.
    pub replaces: Option<String>,
    /// What it removes that nobody named, if that is more than is allowed where no limit on changes is given.
    pub removes: Option<String>,
    /// The interrupted run of these same rows, or of a file of the same name, if there is one.
    pub interrupted: Option<String>,
    /// The finished run of these same rows, whose creations they would repeat.
    pub repeats: Option<String>,
    /// Why the run stopped itself.
    pub stopped: Option<String>,
    /// Whether resuming would send anything.
    pub can_resume: bool,
    /// What applying a plan takes.
    pub cost: Option<Cost>,
}

impl Totals {
    /// The rows that have not had their turn, since the run was stopped or refused.
    pub fn left(&self) -> u64 {
        let done = [self.planned, self.applied, self.unchanged, self.done_earlier];
        let not_done = [self.refused, self.failed, self.partial, self.unknown, self.skipped, self.not_undone];
        self.rows - done.into_iter().chain(not_done).sum::<u64>()
    }

    pub(crate) fn of(plan: &Plan) -> Self {
        let (replaces, interrupted, repeats) = (plan.replaces.clone(), plan.interrupted.clone(), plan.repeats.clone());
        let org = Some(plan.org.clone()).filter(|org| !org.api.is_empty());
        let removes = plan.scopes.iter().find_map(Scope::excess);
        Self {
            run: plan.undoes.clone(),
            org,
            rows: plan.row_count,
            replaces,
            removes,
            interrupted,
            repeats,
            ..Self::default()
        }
    }

    pub(crate) fn count(&mut self, outcome: RowOutcome, steps: &[Step]) {
        self.irreversible += u64::from(steps.iter().any(|step| step.irreversible.is_some()));
        *match outcome {
            RowOutcome::Planned => &mut self.planned,
            RowOutcome::Applied => &mut self.applied,
            RowOutcome::Unchanged => &mut self.unchanged,
            RowOutcome::DoneEarlier => &mut self.done_earlier,
            RowOutcome::Refused => &mut self.refused,
            RowOutcome::Failed => &mut self.failed,
            RowOutcome::Partial => &mut self.partial,
            RowOutcome::Unknown => &mut self.unknown,
            RowOutcome::Skipped => &mut self.skipped,
            RowOutcome::Irreversible => &mut self.not_undone,
        } += 1;
    }
}

impl RowReport {
    /// The row as it was planned, without its steps or its result.
    pub(crate) fn of(row: &PlannedRow) -> Self {
        Self {
            row: row.number,
            params: Params::from_json(row.params.view()).unwrap_or_default(),
            outcome: row.outcome,
            steps: Vec::new(),
            status: None,
            body: None,
            error: row.error(),
            files: Vec::new(),
            is_example: false,
            undoes: row.undoes.clone(),
        }
    }

    /// `{row, params, outcome, writes, status?, body?, example?, error?}`.
    pub fn to_json(&self) -> Json {
        let members = [
            ("row", Some(self.row.into())),
            ("params", Json::encode(&self.params).ok()),
            ("outcome", Json::encode(&self.outcome).ok()),
            ("status", self.status.map(Json::from)),
            ("example", self.is_example.then(|| true.into())),
            ("error", self.error.as_ref().map(Error::to_json)),
            ("writes", Some(Json::array(self.steps.iter().map(Step::to_json)))),
            ("body", self.body.clone()),
        ];
        Json::object(members.into_iter().filter_map(|(key, value)| Some((key, value?))))
    }
}

impl Plan {
    /// Its rows, as they were reported while it was made.
    pub fn rows(&self) -> impl Iterator<Item = RowReport> {
        self.rows.iter().map(|row| self.report(row))
    }

    /// Its counts of rows, and its cost.
    pub fn totals(&self) -> Totals {
        let mut totals = Totals { cost: Some(self.cost), ..Totals::of(self) };
        self.rows.iter().for_each(|row| totals.count(row.outcome, &self.steps[row.steps.clone()]));
        totals
    }

    pub(crate) fn report(&self, row: &PlannedRow) -> RowReport {
        let word = |steps: std::ops::Range<usize>| (if steps.is_empty() { "unchanged" } else { "planned" }, None);
        RowReport {
            steps: self.steps[row.steps.clone()].iter().filter(|step| step.intent != Intent::Read).cloned().collect(),
            body: row.result.as_ref().map(|result| placeholder::fill_outcomes(result.view(), &word)),
            ..RowReport::of(row)
        }
    }
}
