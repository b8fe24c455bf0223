//! What takes calls of its own for each object: its members, its parts and its files.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use cordboard_executor::{Call, Client, Error, ErrorKind};
use cordboard_registry::{
    Comparison, Fact, FieldPath, Json, JsonRef, Kind, Members, Params, Reference, WriteRule, placeholders, redact_text,
};
use cordboard_runs::{linked_texts, list_members};
use serde_json::json;

use crate::canonical::digest;
use crate::index::Entry;
use crate::layout::{Field, Layout, Layouts, Place, at_path, first_key};
use crate::platform::{Content, MemberList, PUBLISHED, PUBLISHED_VERSION, SCRIPT_VERSION};

/// An export that the platform throttles within fails as if there were no such flow.
const EXPORT_TRIES: usize = 3;
/// What a script's export has that differs each time, or between orgs.
const VOLATILE_IN_SCRIPTS: [&str; 7] =
    ["id", "organizationId", "versionId", "createdDate", "modifiedDate", "publishedDate", "versionDate"];

/// The grants of each user and group, as members of their files' lists.
pub type Grants = HashMap<String, Vec<Json>>;

/// An object with ids for references, as far as it could be read.
#[derive(Default)]
pub struct Details {
    pub fields: Vec<(String, Json)>,
    pub hints: Vec<(String, String)>,
    pub audio: Option<PathBuf>,
    pub content: Option<String>,
    pub failure: Option<Error>,
    /// Whether it was deleted after it was listed.
    pub is_gone: bool,
}

/// A member as a file has it: its id alone, unless it has more than a new member starts with.
pub fn member(list: &MemberList, members: &Members, keys: &[(String, Reference)], item: JsonRef<'_>) -> Option<Json> {
    let ids = keys.iter().zip(&members.key).map(|((name, _), path)| Some((name.as_str(), item.at(path)?.to_owned())));
    let values = list.values.iter().filter_map(|name| Some((*name, item.at(name)?.to_owned())));
    let is_usual = |(name, value): &(&str, Json)| {
        starting_value(members, name)
            .is_some_and(|start| Comparison::default().same(Some(start.view()), Some(value.view())))
    };
    let fields = ids.chain(values.filter(|value| !is_usual(value)).map(Some)).collect::<Option<Vec<_>>>()?;
    Some(if let [(_, id)] = fields.as_slice() { id.clone() } else { Json::object(fields) })
}

pub fn starting_value(members: &Members, name: &str) -> Option<Json> {
    members.values.iter().find_map(|text| Json::parse(text.strip_prefix(name)?.strip_prefix('=')?).ok())
}

/// The params that name an object's list of members.
pub fn owner_of(list: &MemberList, members: &Members, id: &str) -> Params {
    let route = members.list.split('?').next().unwrap_or_default();
    let owner = Params::new().with(placeholders(route).next().unwrap_or_default(), id);
    list.subject_type.into_iter().fold(owner, |owner, word| owner.with("subjectType", word))
}

/// Whether this item of a list needs no read of its own.
pub fn is_whole(kind: &Kind, item: JsonRef<'_>) -> bool {
    let may_be_wrong = |field: &&str| !field.contains('.') || item.at(first_key(&FieldPath::parse(field))).is_some();
    let has_gaps = |fact: &&Fact| matches!(fact, Fact::NotInLists(fields) if fields.iter().any(may_be_wrong));
    !kind.facts.iter().any(has_gaps) && !kind.write_rules().any(|rule| matches!(rule, WriteRule::LinkedText { .. }))
}

/// What tells which content an object has, if it has any.
pub fn content_of(kind: &Kind, object: JsonRef<'_>) -> Option<String> {
    let value = match Content::of(&kind.name)? {
        Content::Flow => object.at(PUBLISHED_VERSION),
        Content::Script => object.at(SCRIPT_VERSION).or(object.at("id")),
        Content::Audio => object
            .at("mediaUri")
            .filter(|_| object.at("uploadStatus").is_some_and(|own| own.text() == "\"transcoded\"")),
    };
    value?.as_scalar().map(String::from)
}

pub struct Reading<'a> {
    pub client: &'a Client,
    pub layouts: &'a Layouts,
    pub layout: &'a Layout,
    /// The fields with routes of their own that are wanted.
    pub apart: Vec<&'a Field>,
    pub grants: Option<&'a Result<Grants, Error>>,
    pub downloads: Option<&'a Path>,
}

impl Reading<'_> {
    pub async fn details(&self, entry: &Entry) -> Details {
        let listed = entry.listed.view().members().unwrap_or_default().into_iter();
        let fields = listed.map(|(key, value)| (key.into_owned(), value.to_owned())).collect();
        let mut details = Details { fields, content: entry.content.clone(), ..Details::default() };
        if !entry.is_listed_whole {
            details.failure = Box::pin(self.read_whole(entry, &mut details)).await.err();
        }
        for field in &self.apart {
            if details.is_gone || details.fields.iter().any(|(name, _)| *name == field.name) {
                continue;
            }
            match Box::pin(self.field(entry, field, &mut details)).await {
                Ok(value) => details.fields.push((field.name.clone(), value)),
                Err(error) => drop(details.failure.get_or_insert(error.during(&field.name))),
            }
        }
        details
    }

    async fn read_whole(&self, entry: &Entry, details: &mut Details) -> Result<(), Error> {
        let kind = &self.layout.kind;
        let Some(object) = self.client.object_in(kind, &entry.scope, Some(&entry.id)).await? else {
            return Err(Error::new(ErrorKind::InPart, "it is listed, and a read does not find it"));
        };
        let object = linked_texts(self.client, kind.write_rules().collect(), &entry.id.as_str().into(), object).await?;
        (details.is_gone, details.content) = (kind.is_deleted(object.view()), content_of(kind, object.view()));
        let whole = self.layouts.settable(self.layout, &object, &mut details.hints);
        // Its name must stay what its list gave, which is what references have.
        let is_naming = |name: &str| self.layout.naming.iter().any(|path| first_key(path) == name);
        details.fields.retain(|(name, _)| is_naming(name) && whole.iter().all(|(own, _)| own != name));
        details.fields.extend(whole);
        Ok(())
    }

    async fn field(&self, entry: &Entry, field: &Field, details: &mut Details) -> Result<Json, Error> {
        match &field.place {
            Place::Members { list, .. } if let Some(grants) = self.grants.filter(|_| list.subject_type.is_some()) => {
                Ok(grants.as_ref().map_err(Error::clone)?.get(&entry.id).cloned().unwrap_or_default().into())
            }
            Place::Members { list, members, keys } => {
                let items = list_members(self.client, members, &owner_of(list, members, &entry.id)).await?;
                let hint =
                    |item: JsonRef<'_>| Some((item.at("id")?.as_str()?.into(), item.at("name")?.as_str()?.into()));
                details.hints.extend(items.iter().filter(|_| list.of != ["user"]).filter_map(|item| hint(item.view())));
                Ok(Json::array(items.iter().filter_map(|item| member(list, members, keys, item.view()))))
            }
            Place::Part { get, .. } => {
                let reply =
                    self.client.execute(Call::new(&get.name, at_path(get, &entry.ids(self.layout)))).await?.json()?;
                let part = self.layouts.cleaned(
                    &field.shape,
                    &field.links,
                    field.shape.redact(reply.view()).view(),
                    &mut details.hints,
                );
                // Its name is its owner's.
                Ok(["id", "name", "version"].iter().fold(part, |part, own| FieldPath::parse(own).remove(part.view())))
            }
            Place::Content(content) if let Some(marker) = details.content.clone() => match content {
                Content::Flow => self.flow(&entry.id, &marker).await,
                Content::Script => self.script(&entry.id, details).await,
                Content::Audio => self.audio(&marker, details).await,
            },
            _ => Ok(Json::null()),
        }
    }

    async fn text_at(&self, link: Option<String>) -> Result<String, Error> {
        let link = link.ok_or_else(|| Error::new(ErrorKind::Decode, "the export has no link"))?;
        let bytes = self.client.download_link(&link).await?.whole().await?;
        String::from_utf8(bytes.into())
            .map_err(|cause| Error::new(ErrorKind::Decode, "the export is not UTF-8").with_source(cause))
    }

    async fn flow(&self, id: &str, version: &str) -> Result<Json, Error> {
        let body = json!({"flows": [{"flow": {"id": id, "version": version}, "exportType": "Yaml"}]});
        let (call, mut tries) = (Call::new("postFlowsExportJobs", Params::new().with("body", body)), 1);
        let job = loop {
            match self.client.run_job(call.clone()).await {
                Err(error) if error.kind() == ErrorKind::JobFailed && tries < EXPORT_TRIES => tries += 1,
                job => break job?,
            }
        };
        let text = self.text_at(job.links().pop()).await?;
        Ok(redact_text(&text).unwrap_or(text).trim_start_matches('\u{feff}').into())
    }

    /// Its published version, or else the one that is being edited.
    async fn script(&self, id: &str, details: &mut Details) -> Result<Json, Error> {
        let own = Params::new().with("scriptId", id);
        let version = match self.client.execute(Call::new("getScriptsPublishedScriptId", own.clone())).await {
            Err(error) if error.status().is_some_and(|status| status == 404) => None,
            reply => reply?.json()?.view().at("versionId").map(|version| ("versionId", version.to_owned())),
        };
        details.fields.push((PUBLISHED.into(), version.is_some().into()));
        let reply = self.client.execute(Call::new("postScriptExport", own.with("body", Json::object(version)))).await?;
        if reply.is_example() {
            return Err(Error::new(ErrorKind::Decode, "the export is a made-up example, whose link leads nowhere"));
        }
        let reply = reply.json()?;
        let text = self.text_at(reply.view().at("url").and_then(JsonRef::as_str).map(String::from)).await?;
        let script =
            Json::parse(&text).map_err(|cause| Error::new(ErrorKind::Decode, format!("the export {cause}")))?;
        let script = VOLATILE_IN_SCRIPTS.iter().fold(script, |script, own| FieldPath::parse(own).remove(script.view()));
        let text = script.view().pretty(0) + "\n";
        Ok(redact_text(&text).unwrap_or(text).into())
    }

    async fn audio(&self, link: &str, details: &mut Details) -> Result<Json, Error> {
        let bytes = self.client.download_link(link).await?.whole().await?;
        let hash = digest(&bytes);
        let path =
            self.downloads.ok_or_else(|| Error::new(ErrorKind::File, "there is no folder for audio"))?.join(&hash);
        std::fs::write(&path, bytes).map_err(|cause| Error::file("write", &path, cause))?;
        details.audio = Some(path);
        Ok(format!("sha256:{hash}").into())
    }
}
