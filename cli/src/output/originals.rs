//! Has a sheet of objects that can be edited record each row as it is exported.

use anyhow::Result;
use cordboard::registry::{Descriptor, Kind};
use cordboard::{Client, JsonRef, Params};
use cordboard_sheets::write::{is_editable, parent_param, reads_editable};

use super::Printer;

/// For the reply of a call with these params.
pub async fn keep_for_call(printer: &mut Printer, client: &Client, read: &Descriptor, params: &Params) -> Result<()> {
    let Some(export) = printer.export_with_originals().filter(|_| reads_editable(client.registry(), read)) else {
        return Ok(());
    };
    let parent = match parent_param(read) {
        Some(param) => text(client.resolve(&read.name, params.clone()).await?.at(&param.key)),
        None => None,
    };
    export.keep_originals(parent);
    Ok(())
}

/// For the objects of a kind, within these parents.
pub async fn keep_for_kind(printer: &mut Printer, client: &Client, kind: &Kind, parents: &[&str]) -> Result<()> {
    let Some(export) = printer.export_with_originals().filter(|_| is_editable(kind)) else { return Ok(()) };
    let param = kind.list.as_deref().and_then(parent_param);
    let of_parent = param.and_then(|param| client.registry().kinds().scope_kind(kind, &param.key));
    let parent = match (of_parent, parents) {
        (Some(own), [name]) => text(own.id_field.get(client.object(&own.name, name, &[]).await?.view())),
        _ => None,
    };
    export.keep_originals(parent);
    Ok(())
}

fn text(id: Option<JsonRef<'_>>) -> Option<String> {
    id?.as_str().map(String::from)
}
