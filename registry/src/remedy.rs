//! What a caller can change to get past a refusal.

use std::fmt;

/// The way past an error, a problem or an assumption, as data.
///
/// A library's message gives the cause and names no flag, tool or control, since it cannot know which its reader has.
/// Each surface words the remedy in its own terms. `Display` words it in none.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Remedy {
    /// Search the operations for the right name.
    SearchOperations,
    /// List the areas.
    ListAreas,
    /// List the kinds of object.
    ListKinds,
    /// Read the parameters of this operation.
    DescribeOperation(String),
    /// Get credentials.
    SignIn,
    /// Add a profile, or add it again.
    AddProfile,
    /// Allow plain `http` beyond loopback.
    AllowHttp,
    /// Give the file that the operation takes.
    GiveUpload,
    /// Fetch the API description again.
    SyncDescription,
    /// Choose among the places that the column with this header could fill.
    MapColumn(String),
    /// Say what the column with this header fills, or pass it over.
    MapOrIgnoreColumn(String),
    /// Pass over the column with this header.
    IgnoreColumn(String),
    /// Correct what was said of the columns.
    CorrectColumnMap,
    /// Map a column to the parameter with this key, or give it one value for every row.
    FillParameter(String),
    /// Choose a workbook's sheet.
    ChooseSheet,
    /// Name the row that holds the headers.
    ChooseHeaderRow,
    /// Name the character between cells.
    ChooseDelimiter,
    /// Name the order of day and month.
    ChooseDateOrder,
    /// Name the mark before a number's fraction.
    ChooseDecimalMark,
    /// Name the zone of times that have no offset.
    ChooseTimeZone,
    /// Name the encoding of a text file.
    ChooseEncoding,
    /// Say whether a workbook's hidden rows are skipped or included.
    ChooseHiddenRows,
    /// Choose the columns of an export.
    ChooseColumns,
    /// Allow a write that replaces an object which cannot be read whole.
    AllowReplace,
    /// Allow this many changes.
    AllowChanges(u64),
    /// Change only the fields that were given, or else send the body in place of the whole object.
    EditOrReplace,
    /// Name this run, to undo it though it is not the last change.
    NameRun(String),
    /// Allow a key that looks like a misspelling of a known one.
    AllowUnknownKeys,
    /// Resume the unfinished run of the same rows, or restart.
    ResumeOrRestart,
    /// Resume the unfinished run with the rows that it had, or restart.
    ResumeOriginalOrRestart,
    /// Restart, to create again what an earlier run of the same rows created.
    Restart,
    /// Resume the run.
    Resume,
    /// Make a new plan, from the objects as they are now.
    PlanAgain,
    /// Give the secret that a stored plan names so.
    GiveSecret(String),
    /// Let an undo overwrite what has changed since the run.
    Overwrite,
}

impl fmt::Display for Remedy {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::SearchOperations => "otherwise search the operations",
            Self::ListAreas => "list the areas",
            Self::ListKinds => "list the kinds",
            Self::DescribeOperation(name) => return write!(formatter, "see the parameters of {name}"),
            Self::SignIn => "sign in",
            Self::AddProfile => "add the profile",
            Self::AllowHttp => "to send it anyway, allow plain http",
            Self::GiveUpload => "give one to upload",
            Self::SyncDescription => "sync the description again",
            Self::MapColumn(_) => "choose what it fills",
            Self::MapOrIgnoreColumn(_) => "say what it fills, or pass it over",
            Self::IgnoreColumn(_) => "the column can be passed over",
            Self::CorrectColumnMap => "correct what the column is said to fill",
            Self::FillParameter(_) => "or choose a column for it, or give a value for all rows",
            Self::ChooseSheet => "choose a sheet",
            Self::ChooseHeaderRow => "choose the header row",
            Self::ChooseDelimiter => "choose the separator",
            Self::ChooseDateOrder => "choose the order of day and month",
            Self::ChooseDecimalMark => "choose the decimal mark",
            Self::ChooseTimeZone => "choose a time zone",
            Self::ChooseEncoding => "or name its encoding",
            Self::ChooseHiddenRows => "choose whether to skip or include them",
            Self::ChooseColumns => "choose fewer columns",
            Self::AllowReplace => "allow replacing to send it",
            Self::AllowChanges(count) => return write!(formatter, "if that is meant, allow {count} changes"),
            Self::EditOrReplace => "plan an edit of only those fields, or allow replacing to send it",
            Self::NameRun(run) => return write!(formatter, "to undo the run {run} anyway, name it"),
            Self::AllowUnknownKeys => "to send it as it is, allow unknown keys",
            Self::ResumeOrRestart => "resume it, or restart to send every row again",
            Self::ResumeOriginalOrRestart => "resume it with the file as it was, or restart to send every row again",
            Self::Restart => "restart to send every row again",
            Self::Resume => "resume it",
            Self::PlanAgain => "plan it again",
            Self::GiveSecret(name) => return write!(formatter, "give the secret {name}"),
            Self::Overwrite => "undo can be told to overwrite that",
        })
    }
}
