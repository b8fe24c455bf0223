//! Words the libraries' remedies as this server's tools.

use cordboard_registry::Remedy;

pub fn for_remedy(remedy: &Remedy) -> Option<String> {
    Some(match remedy {
        Remedy::SearchOperations => "otherwise find it with search_operations".into(),
        Remedy::ListAreas => "leave out `area`, and each match gives its areas".into(),
        Remedy::DescribeOperation(name) => format!("describe_operation gives the parameters of {name}"),
        Remedy::GiveUpload => "this server cannot send one".into(),
        Remedy::PlanAgain => "make a new plan, which starts from the org as it is now".into(),
        Remedy::Overwrite => "plan_undo with `overwrite` shows what setting it back would overwrite".into(),
        Remedy::Resume => "the server's user can resume the run".into(),
        Remedy::AllowReplace => "call_operation with `replace` sends it as it is given".into(),
        Remedy::EditOrReplace => {
            "plan_change changes only the fields that you give. To clear a field, give it as null".into()
        }
        Remedy::AllowChanges(count) => format!("if the user means that, call again with `maxChanges` as {count}"),
        Remedy::AllowUnknownKeys => "to send it as it is, set `allowUnknownKeys`".into(),
        // The error's `hint` says how.
        Remedy::SignIn => return None,
        other => other.to_string(),
    })
}
