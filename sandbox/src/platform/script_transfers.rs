//! Exports a script as JSON, and imports one from a form.

use serde_json::{Value, json};

use crate::call::Call;
use crate::collections::{DIVISIONS, PUBLISHED_SCRIPTS, SCRIPTS, first_id, organization};
use crate::error::{Answer, ApiError};
use crate::generic::files;
use crate::store::Address;
use crate::time;
use crate::value::ValueExt;

/// On a script: the text of the file that was last imported.
const DEFINITION: &str = "sandbox:definition";
const UPLOADS: &str = "/sandbox/script-uploads";

/// Its editable version, unless the body asks for the published one.
pub fn export(call: &mut Call<'_>) -> Answer {
    let id = call.argument(0);
    let published =
        call.org().get(PUBLISHED_SCRIPTS, &id).filter(|script| script["versionId"] == call.body["versionId"]);
    let script = published.map_or_else(|| call.org().require(SCRIPTS, &id), Ok)?;
    let mut file =
        serde_json::from_str(script[DEFINITION].text()).unwrap_or_else(|_| json!({ "pages": [], "variables": [] }));
    ["id", "name", "versionId", "createdDate", "modifiedDate"].iter().for_each(|key| file.copy(key, &script));
    file.set("organizationId", organization(call.org())["id"].clone());
    let kept = files::keep(&mut call.state.org, "application/json", file.to_string().as_bytes());
    Ok(json!({ "url": files::download_link(call, &kept, false) }))
}

/// `POST /uploads/v2/scripter`. Whether the file was a script is told only by the upload's status.
pub fn import(call: &mut Call<'_>) -> Answer {
    let request = call.request;
    let part = |name: &str| {
        let (_, content) =
            files::multipart(request.header("content-type").unwrap_or_default(), request.body.clone(), name)?;
        Ok::<_, ApiError>(String::from_utf8_lossy(&content).into_owned())
    };
    let (text, name) = (part("file")?, part("scriptName")?);
    let old = part("scriptIdToReplace").ok().map(|id| call.org().require(SCRIPTS, &id)).transpose()?;
    let succeeded = serde_json::from_str::<Value>(&text).is_ok_and(|file| file.is_object());
    let (org, now) = (&mut call.state.org, time::format(time::now()));
    let (upload, version) = (org.new_id(), org.new_id());
    org.put(
        UPLOADS,
        &upload,
        &json!({ "succeeded": succeeded, "message": (!succeeded).then_some("The file is no script.") }),
    );
    if succeeded {
        let mut script = old
            .unwrap_or_else(|| json!({ "id": org.new_id(), "createdDate": now, "division": first_id(org, DIVISIONS) }));
        let address = Address::new(SCRIPTS, script["id"].text());
        script.merge(json!({ "name": name, "versionId": version, "modifiedDate": now, "selfUri": address.path(), DEFINITION: text }));
        org.put(SCRIPTS, &address.id, &script);
    }
    Ok(json!({ "correlationId": upload }))
}

pub fn upload_status(call: &mut Call<'_>) -> Answer {
    // The form of this reply is all that is known of an upload that the sandbox has not seen.
    Ok(call.state.org.get(UPLOADS, &call.argument(0)).unwrap_or_else(|| json!({ "succeeded": false })))
}
