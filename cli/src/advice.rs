//! Words the libraries' remedies as this program's flags and commands.

use std::fmt::Display;

use cordboard::{Error, Refusal, Remedy};

pub fn for_remedy(remedy: &Remedy) -> Option<String> {
    Some(match remedy {
        Remedy::SearchOperations => "otherwise search with `cordboard list --search`".into(),
        Remedy::ListKinds => "`cordboard kinds` lists them".into(),
        Remedy::ListAreas => "`cordboard list --json` shows each operation's areas".into(),
        Remedy::DescribeOperation(name) => format!("see `cordboard describe {name}`"),
        // It gets a line of its own as the program exits.
        Remedy::SignIn => return None,
        Remedy::AddProfile => "add it with `cordboard profile add`".into(),
        Remedy::AllowHttp => "to send it anyway, pass --allow-http".into(),
        Remedy::GiveUpload => "give one with --upload".into(),
        Remedy::SyncDescription => "run `cordboard spec sync`".into(),
        Remedy::MapColumn(header) => format!("choose with --map \"{header}=PLACE\""),
        Remedy::MapOrIgnoreColumn(header) => {
            format!("say what it fills with --map \"{header}=PLACE\", or pass it over with --ignore \"{header}\"")
        }
        Remedy::IgnoreColumn(header) => format!("to pass the column over, use --ignore \"{header}\""),
        Remedy::CorrectColumnMap => "correct --map".into(),
        Remedy::FillParameter(key) => format!("or name one with --map, or give {key}=VALUE for every row"),
        Remedy::ChooseSheet => "choose one with --sheet".into(),
        Remedy::ChooseHeaderRow => "name the header's row with --header-row".into(),
        Remedy::ChooseDelimiter => "choose another with --delimiter".into(),
        Remedy::ChooseDateOrder => "say which with --date-order dmy or --date-order mdy".into(),
        Remedy::ChooseDecimalMark => "say which with --decimal point or --decimal comma".into(),
        Remedy::ChooseTimeZone => "name the zone with --time-zone, or as `time_zone` in the profile".into(),
        Remedy::ChooseEncoding => "or name its encoding with --encoding NAME, such as windows-1252".into(),
        Remedy::ChooseHiddenRows => "say which you mean with --hidden-rows skip or --hidden-rows include".into(),
        Remedy::ChooseColumns => "choose fewer with --columns".into(),
        Remedy::AllowChanges(count) => format!("if that is meant, pass --max-changes {count}"),
        Remedy::NameRun(run) => format!("to undo it anyway, name it: `cordboard undo {run}`"),
        Remedy::AllowReplace => "pass --replace to allow that".into(),
        Remedy::AllowUnknownKeys => "to send it as it is, pass --allow-unknown-keys".into(),
        Remedy::ResumeOrRestart => "pass --resume to go on with it, or --restart to send every row again".into(),
        Remedy::ResumeOriginalOrRestart => {
            "pass --resume with the file as it was, or --restart to send every row again".into()
        }
        Remedy::Restart => "pass --restart to send every row again".into(),
        Remedy::Resume => "pass --resume to go on with it".into(),
        Remedy::PlanAgain => "make a new plan, which starts from the org as it is now".into(),
        Remedy::GiveSecret(name) => format!("give it with --secret {name}=env:VARIABLE, or {name}=@file"),
        Remedy::Overwrite => "to set it back anyway, undo with --overwrite".into(),
        other => other.to_string(),
    })
}

/// A library's message, followed by its remedy.
pub fn with_advice(message: impl Display, remedy: Option<&Remedy>) -> String {
    let message = message.to_string();
    match remedy.and_then(for_remedy) {
        Some(advice) => format!("{}; {advice}", message.trim_end_matches('.')),
        None => message,
    }
}

/// An error's chain on one line. It ends at a library's error, whose message names its own source.
pub fn explain(error: &anyhow::Error) -> String {
    let mut parts = Vec::new();
    for cause in error.chain() {
        if let Some(error) = cause.downcast_ref::<Error>() {
            parts.push(error.clone().with_advice(for_remedy).to_string());
            break;
        }
        if let Some(error) = cause.downcast_ref::<std::io::Error>().and_then(|error| error.get_ref()?.downcast_ref()) {
            parts.push(with_advice(error, cordboard_sheets::Error::remedy(error)));
            break;
        }
        parts.push(with_advice(cause, cause.downcast_ref().and_then(Refusal::remedy).as_ref()));
    }
    parts.join(": ")
}
