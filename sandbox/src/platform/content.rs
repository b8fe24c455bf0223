//! Response libraries, knowledge documents and email domains.

use serde_json::{Value, json};

use crate::call::Call;
use crate::collections::{KNOWLEDGE_BASES, RESPONSES, ids_at};
use crate::store::Address;
use crate::time;
use crate::value::ValueExt;

/// A library's responses go with it, even those that are in another library too.
pub fn delete_responses(call: &mut Call<'_>, library: &Address, _: &Value) {
    let is_in_it = |response: &Value| ids_at(response, "libraries").contains(&library.id.as_str());
    for response in call.org().collection(RESPONSES).values().filter(is_in_it).collect::<Vec<_>>() {
        call.delete(&Address::new(RESPONSES, response["id"].text()));
    }
}

pub fn is_document_listed(call: &Call<'_>, _: &str, document: &Value) -> bool {
    document["state"] == "Published" || call.flag("includeDrafts") == Some(true)
}

/// A new version publishes its document, and so its knowledge base.
pub fn publish_document(call: &mut Call<'_>, version: &Address, _: &Value, _: &Value) {
    let base = Address::new(KNOWLEDGE_BASES, &call.argument(0));
    let document = Address::new(&format!("{}/documents", base.path()), &call.argument(1));
    let number = call.org().collection(&version.collection).all().len();
    let published = json!({ "state": "Published", "lastPublishedVersionNumber": number, "datePublished": time::format(time::now()) });
    for (address, changes) in [(document, published), (base, json!({ "published": true }))] {
        if let Some(mut object) = call.org().get(&address.collection, &address.id) {
            object.merge(changes);
            call.save(&address, &object);
        }
    }
}

/// A domain's id is its name.
pub fn show_email_domain(_: &Call<'_>, address: &Address, domain: &mut Value) {
    domain.set("name", address.id.as_str());
}
