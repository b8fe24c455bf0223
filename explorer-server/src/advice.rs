//! Words the libraries' remedies for someone who has the page.

use cordboard_executor::Error;
use cordboard_registry::{Json, Remedy};
use cordboard_sheets::read::Problem;

pub fn for_remedy(remedy: &Remedy) -> Option<String> {
    Some(match remedy {
        Remedy::AddProfile => "add it with `cordboard profile add`".into(),
        Remedy::GiveUpload => "choose one first".into(),
        Remedy::FillParameter(_) => "or choose one under Columns, or give a value for all rows".into(),
        Remedy::IgnoreColumn(_) => "the column can be passed over under Columns".into(),
        Remedy::ChooseHeaderRow => "choose another under “Header row”".into(),
        Remedy::ChooseDelimiter => "choose another under “Separator”".into(),
        Remedy::ChooseTimeZone => "give one under “Time zone”, such as Europe/Lisbon".into(),
        Remedy::ChooseDecimalMark => "choose the mark under “Decimals”".into(),
        Remedy::AllowReplace => "to allow that, choose “Replace the objects anyway”, or plan with `replace`".into(),
        Remedy::AllowChanges(count) => format!("if that is meant, give `maxChanges` as {count}"),
        Remedy::AllowUnknownKeys => {
            "to send it as it is, choose “Send unknown keys”, or ask with `allowUnknownKeys`".into()
        }
        // The page has a control for each.
        Remedy::SignIn | Remedy::Overwrite | Remedy::PlanAgain => return None,
        other => other.to_string(),
    })
}

/// The page puts a control beside each problem, but it has none for a column that is missing.
pub fn for_problem(mut problem: Problem) -> Problem {
    let missing = problem.remedy.as_ref().filter(|remedy| matches!(remedy, Remedy::FillParameter(_)));
    if let Some(advice) = missing.and_then(for_remedy) {
        problem.message = format!("{}, {advice}", problem.message);
    }
    problem
}

/// The word for a remedy that a program, or the page, can act on.
fn name_of(remedy: &Remedy) -> Option<&'static str> {
    match remedy {
        Remedy::AllowReplace => Some("replace"),
        Remedy::AllowChanges(_) => Some("maxChanges"),
        Remedy::AllowUnknownKeys => Some("allowUnknownKeys"),
        Remedy::ChooseEncoding => Some("encoding"),
        Remedy::ChooseHiddenRows => Some("hiddenRows"),
        Remedy::Overwrite => Some("overwrite"),
        Remedy::PlanAgain => Some("planAgain"),
        Remedy::Restart => Some("restart"),
        Remedy::Resume | Remedy::ResumeOrRestart | Remedy::ResumeOriginalOrRestart => Some("resume"),
        _ => None,
    }
}

/// An error as the API gives it.
pub fn error_json(error: &Error) -> Json {
    let json = error.clone().with_advice(for_remedy).to_json();
    error.remedy().and_then(name_of).and_then(|name| json.with_member(&["remedy"], name.into())).unwrap_or(json)
}
