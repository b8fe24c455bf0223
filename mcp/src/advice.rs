//! Words the libraries' remedies as this server's tools.

use cordboard_registry::Remedy;

pub fn for_remedy(remedy: &Remedy) -> Option<String> {
    Some(match remedy {
        Remedy::SearchOperations => "otherwise find it with search_operations".into(),
        Remedy::ListAreas => "leave out `area`, and each match gives its areas".into(),
        Remedy::DescribeOperation(name) => format!("describe_operation gives the parameters of {name}"),
        Remedy::GiveUpload => "this server cannot send one".into(),
        // The error's `hint` says how.
        Remedy::SignIn => return None,
        other => other.to_string(),
    })
}
