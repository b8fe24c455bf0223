//! Words the libraries' remedies for someone who has the page.

use cordboard_executor::Error;
use cordboard_registry::{Json, Remedy};

pub fn for_remedy(remedy: &Remedy) -> Option<String> {
    Some(match remedy {
        Remedy::AddProfile => "add it with `cordboard profile add`".into(),
        Remedy::GiveUpload => "choose one first".into(),
        // The page has a button for it.
        Remedy::SignIn => return None,
        other => other.to_string(),
    })
}

/// An error as the API gives it.
pub fn error_json(error: &Error) -> Json {
    error.clone().with_advice(for_remedy).to_json()
}
