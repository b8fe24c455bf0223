//! Turns each `name:` and `email:` in a call's params into an id, or refuses it.
//!
//! A prefix counts only where an id goes. In any other text it is the user's own words, and is sent as it is.

use std::sync::Arc;

use cordboard_registry::{
    Descriptor, FieldPath, Json, JsonKind, JsonRef, Kind, Kinds, PREVIEW_ID, Param, Params, Place, Reference, Shape,
    ShapeKind, Step, Target, WriteRule, is_id_field, placeholders, route_pattern,
};
use futures_util::future::BoxFuture;

use super::batch::optional;
use super::candidate::Candidate;
use super::finder::Source;
use super::key::{ESCAPE, Key, PREFIXES, split_joined};
use super::reader::Reader;
use crate::platform_error::one_line;
use crate::{Call, CallContext, Client, Error};

/// Lists of ids whose names do not show it, of objects that have no names.
const OTHER_ID_LISTS: [&str; 2] = ["controlling", "metricOrders"];
/// Maps of models whose keys are their users' own.
const USERS_MAPS: [&str; 5] = ["attributes", "traits", "presetAttributes", "attributeData", "properties"];

static ANY: Shape = Shape::any();

/// What the text at a place stands for.
#[derive(Clone)]
enum Meaning {
    Text,
    /// An id that no list can find by name.
    Id,
    /// Text in a list or a map's key that may be an id, a name or a code: the description does not say.
    MaybeId,
    Reference(Reference),
}

/// A value in the params, with the objects around it.
struct Site<'a> {
    path: FieldPath,
    value: JsonRef<'a>,
    /// `None` for what the description lacks.
    shape: Option<&'a Shape>,
    meaning: Meaning,
    /// The nearest object that holds it.
    holder: Option<&'a Site<'a>>,
    /// Whether a plain id here must name a live object.
    must_exist: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    /// Turn names into ids.
    Resolve,
    /// Read each plain id, to learn its type.
    ReadTypes,
    /// Only list the names and ids. A parent's name is looked up if `finds_parents`, and nothing else is.
    Gather { finds_parents: bool },
}

/// A name, or a plain id that must exist.
pub(super) struct Mention {
    pub path: FieldPath,
    /// With its prefix, if it is a name.
    pub text: String,
    /// The kinds that it may be of, each with the ids that are known of its [`Kind::scope`].
    pub targets: Vec<(Arc<Kind>, Vec<Option<String>>)>,
}

#[derive(Default)]
pub(super) struct Gathered {
    pub mentions: Vec<Mention>,
    /// Whether some were left out, because their parent's name has no id.
    pub lacks_a_parent: bool,
}

struct Resolver<'a> {
    reader: Reader,
    /// The table as the operation's own service sees it.
    kinds: Kinds,
    descriptor: &'a Descriptor,
    params: &'a Params,
    purpose: Purpose,
    gathered: Gathered,
    /// The type fields that look-ups have settled, such as `subjectType`.
    types: Vec<(FieldPath, &'static str)>,
}

/// `client` is asked for only if there is a name, since few calls have one.
pub(crate) async fn resolve_names(
    client: impl FnOnce(&CallContext) -> Result<Client, Error>,
    call: &mut Call,
    descriptor: &Descriptor,
) -> Result<(), Error> {
    if call.internal.is_follow_up {
        return Ok(());
    }
    if let Some((key, text)) = call.query.iter().find(|(key, text)| is_id_field(key) && Key::of(text).is_some()) {
        return Err(Error::refused(format!("{key}={text}: an extra parameter is not looked up; give the id")));
    }
    if call.params.iter().any(|(_, value)| may_hold_a_name(value.view())) {
        let reader = Reader::new(&client(&call.context)?, &call.context);
        call.params = Box::pin(Resolver::new(reader, descriptor, &call.params).run()).await?;
    }
    Ok(())
}

/// The names and plain ids in some of an operation's params.
pub(super) async fn gather(
    reader: &Reader,
    descriptor: &Descriptor,
    params: &Params,
    finds_parents: bool,
) -> Result<Gathered, Error> {
    let purpose = Purpose::Gather { finds_parents };
    let mut resolver = Resolver { purpose, ..Resolver::new(reader.clone(), descriptor, params) };
    resolver.visit_params().await?;
    Ok(resolver.gathered)
}

impl Client {
    /// The params as a call would send them: checked, by wire name, and with ids for names. Only look-ups are sent.
    pub async fn resolve(&self, name: &str, params: Params) -> Result<Params, Error> {
        let descriptor = self.registry().get(name)?;
        let mut call = Call::new(name, descriptor.normalize(params)?);
        call.context.inherit(&self.context);
        resolve_names(|_| Ok(self.clone()), &mut call, &descriptor).await?;
        Ok(call.params)
    }

    /// As [`Self::resolve`], and a type parameter that was left out, such as `subjectType`, is filled in for plain ids
    /// too. That takes a read of each such object.
    #[doc(hidden)]
    pub async fn fill_types(&self, name: &str, params: Params) -> Result<Params, Error> {
        let (descriptor, params) = (self.registry().get(name)?, self.resolve(name, params).await?);
        let is_open =
            |param: &Param| params.get(&param.key).is_none() && self.registry().kinds().is_type_field(&param.key);
        if descriptor.method.as_ref().is_none_or(|method| method == "GET") || !descriptor.params.iter().any(is_open) {
            return Ok(params);
        }
        let resolver = Resolver::new(Reader::new(self, &self.context), &descriptor, &params);
        Box::pin(Resolver { purpose: Purpose::ReadTypes, ..resolver }.run()).await
    }

    /// Up to 25 objects whose name or email contains `text`, as a picker shows them, for a parameter or a place
    /// in the body such as `body.division.id`.
    #[doc(hidden)]
    pub async fn choices(
        &self,
        operation: &str,
        param: &str,
        text: &str,
        params: &Params,
    ) -> Result<Vec<Candidate>, Error> {
        let (descriptor, path) = (self.registry().get(operation)?, FieldPath::parse(param));
        let reference = self.registry().kinds().reference_at(&descriptor, &path);
        let reference =
            reference.ok_or_else(|| Error::refused(format!("`{param}` of {operation} has no list to choose from")))?;
        let resolver = Resolver::new(Reader::new(self, &self.context), &descriptor, params);
        let beside =
            |field: &str| path.steps().split_last().map(|(_, outer)| FieldPath::from_iter(outer.to_vec()).join(field));
        let given = reference
            .type_field
            .and_then(|field| resolver.type_at(&beside(field)?).or_else(|| resolver.type_at(&field.into())));
        let mut sources = Vec::new();
        for target in reference.targets.iter().filter(|target| is_of_type(target, given.as_deref())) {
            let is_lacking = |name: &&String| descriptor.param(name).is_some() && params.get(name).is_none();
            if let Some(name) = target.kind.scope.iter().find(is_lacking) {
                return Err(Error::refused(format!("`{name}` is needed first")));
            }
            sources.push(Source { target, scope: resolver.scope(&target.kind, None).await? });
        }
        Box::pin(resolver.reader.containing(&sources, text.trim(), false)).await
    }
}

/// Searching the text is far cheaper than parsing it, and only an escape could disguise a prefix.
fn may_hold_a_name(value: JsonRef<'_>) -> bool {
    let text = value.text();
    PREFIXES.iter().any(|prefix| text.contains(prefix)) || text.contains("\\u00")
}

fn is_of_type(target: &Target, given: Option<&str>) -> bool {
    given.zip(target.type_value).is_none_or(|(given, own)| given.eq_ignore_ascii_case(own))
}

/// A filter such as `{"dimension": "queueId", "value": …}` names the field that its value is of.
fn filtered_field(filter: JsonRef<'_>) -> Option<String> {
    let named = ["dimension", "property", "field", "fields.0"].into_iter().find_map(|key| filter.at(key));
    named.or_else(|| filter.at("operator").and(filter.at("name")))?.as_str().map(String::from)
}

/// Whether an id in this member is something that the write refers to. A filter may ask about a deleted object, and
/// the platform ignores who changed an object, and all of a reference but its id.
fn member_must_exist(holder: &Site<'_>, key: &str) -> bool {
    let shape = holder.shape.unwrap_or(&ANY);
    if let Meaning::Reference(_) = holder.meaning {
        return Reference::covers_member(shape, key);
    }
    let is_filter = matches!(key, "value" | "values") && filtered_field(holder.value).is_some();
    !is_filter && !key.ends_with("By") && !shape.property(key).is_some_and(|property| property.read_only)
}

impl<'a> Resolver<'a> {
    fn new(reader: Reader, descriptor: &'a Descriptor, params: &'a Params) -> Self {
        let (kinds, gathered) = (reader.kinds().within(&descriptor.path), Gathered::default());
        Self { reader, kinds, descriptor, params, purpose: Purpose::Resolve, gathered, types: Vec::new() }
    }

    fn may_matter(&self, value: JsonRef<'_>) -> bool {
        self.purpose != Purpose::Resolve || may_hold_a_name(value)
    }

    /// The parameters that change, with their new values.
    async fn visit_params(&mut self) -> Result<Vec<(&'a str, Json)>, Error> {
        let (descriptor, given, mut changed) = (self.descriptor, self.params, Vec::new());
        for param in &descriptor.params {
            let Some(value) = given.get(&param.key).map(Json::view) else { continue };
            if !self.may_matter(value) {
                continue;
            }
            let is_opaque = param.place == Place::Body && matches!(param.shape.item().kind, ShapeKind::Any);
            let (path, shape) = (FieldPath::default().join(param.key.as_str()), (!is_opaque).then_some(&param.shape));
            let site = Site { path, value, shape, meaning: self.param_meaning(param), holder: None, must_exist: true };
            changed.extend(self.visit(&site).await?.map(|resolved| (param.key.as_str(), resolved)));
        }
        Ok(changed)
    }

    async fn run(mut self) -> Result<Params, Error> {
        let (descriptor, given) = (self.descriptor, self.params);
        let mut params = given.clone();
        for (key, resolved) in self.visit_params().await? {
            params.set(key, resolved);
        }
        for (path, value) in &self.types {
            let default = descriptor.param(&path.to_string()).and_then(|param| param.default.as_ref());
            let Some((Step::Key(key), inner)) = path.steps().split_first() else { continue };
            if default != Some(&Json::from(*value)) {
                let whole = params.get(key).cloned().unwrap_or_else(Json::null);
                params.set(
                    key,
                    FieldPath::from_iter(inner.to_vec()).set(whole.view(), &(*value).into()).unwrap_or(whole),
                );
            }
        }
        // What followed `id:` has not been checked, and may be empty.
        Ok(if params == *given { params } else { descriptor.normalize(params)? })
    }

    fn has_chosen_ids(&self, collection: &str) -> bool {
        self.reader.kinds().at(collection).is_some_and(|kind| kind.has_chosen_ids())
    }

    fn param_meaning(&self, param: &Param) -> Meaning {
        let in_path = (param.place == Place::Path).then(|| ["/{", &param.key, "}"].concat());
        let collection = in_path.and_then(|placeholder| self.descriptor.path.split_once(&placeholder));
        match (self.reader.kinds().param_reference(self.descriptor, param), collection) {
            (Some(reference), _) => Meaning::Reference(reference),
            (None, Some((collection, _))) if self.has_chosen_ids(collection) => Meaning::Text,
            (None, _) if param.place == Place::Path || is_id_field(&param.key) => Meaning::Id,
            (None, _) if self.may_list_ids(&param.key, &param.shape) => Meaning::MaybeId,
            (None, _) => Meaning::Text,
        }
    }

    /// Whether it is a list of text that is a whole body, or is named after ids or after a kind, as `skills` is.
    fn may_list_ids(&self, name: &str, shape: &Shape) -> bool {
        let is_texts = matches!(&shape.kind, ShapeKind::List(item) if matches!(item.kind, ShapeKind::Text));
        if !is_texts || self.descriptor.has_logic() {
            return false;
        }
        if name == "body" {
            return !self.descriptor.path.rsplit_once('/').is_some_and(|(outer, _)| self.has_chosen_ids(outer));
        }
        let stems = ["s", "es"].into_iter().filter_map(|ending| name.strip_suffix(ending));
        let mut references = stems.filter_map(|stem| self.kinds.reference_by_name(&format!("{stem}Id")));
        // Profile skills are free text, and no objects.
        let is_of_a_kind = name != "profileSkills" && references.next().is_some();
        is_of_a_kind || (name.contains("Ids") && !name.ends_with("Ids")) || OTHER_ID_LISTS.contains(&name)
    }

    /// What the keys of a map stand for. A kind claims them with an entry such as `Model.field{}`.
    fn key_meaning(&self, map: &Site<'_>) -> Meaning {
        let (holder, field) = (map.holder.and_then(|holder| holder.shape), map.path.steps().last().and_then(Step::key));
        let (Some(holder), Some(field), Some(ShapeKind::Map(value))) = (holder, field, map.shape.map(|it| &it.kind))
        else {
            return Meaning::Text;
        };
        match self.kinds.member_reference(holder, &format!("{field}{{}}")) {
            Some(reference) => Meaning::Reference(reference),
            None if matches!(value.kind, ShapeKind::Object(_)) && !USERS_MAPS.contains(&field) => Meaning::MaybeId,
            None => Meaning::Text,
        }
    }

    /// The id for a map's key that has a name's prefix.
    async fn visit_key(&mut self, map: &Site<'_>, key: &str) -> Result<Option<String>, Error> {
        let (text, path, meaning) = (Json::from(key), map.path.clone(), self.key_meaning(map));
        let site = Site { path, value: text.view(), shape: None, meaning, holder: map.holder, must_exist: false };
        Ok(self.visit_text(&site).await?.and_then(|id| id.view().as_str().map(String::from)))
    }

    fn member_meaning(&self, holder: &Site<'_>, key: &str, value: JsonRef<'_>) -> Meaning {
        let (kinds, shape) = (&self.kinds, holder.shape.unwrap_or(&ANY));
        let by_name = |name: &str, reference: Option<Reference>| match reference {
            Some(reference) => Meaning::Reference(reference),
            None if is_id_field(name) => Meaning::Id,
            None => Meaning::Text,
        };
        if !matches!(holder.meaning, Meaning::Text) && Reference::covers_member(shape, key) {
            return holder.meaning.clone();
        }
        if matches!(shape.kind, ShapeKind::Map(_))
            || (key == "id" && holder.holder.is_none() && self.has_chosen_ids(&self.descriptor.path))
        {
            return Meaning::Text;
        }
        if let Some(field) = matches!(key, "value" | "values").then(|| filtered_field(holder.value)).flatten() {
            return by_name(&field, kinds.reference_by_name(&field));
        }
        let (property, holds_ids) = (shape.property(key), || value.at("id").or_else(|| value.at("0.id")).is_some());
        let undescribed = || (property.is_none() && holds_ids()).then(|| kinds.reference_by_name(&format!("{key}Id")));
        match by_name(key, kinds.member_reference(shape, key).or_else(|| undescribed().flatten())) {
            // Text in place of an object with an id can only mean that id.
            Meaning::Text if property.is_some_and(|own| own.shape.item().property("id").is_some()) => Meaning::Id,
            Meaning::Text if property.is_some_and(|own| self.may_list_ids(key, &own.shape)) => Meaning::MaybeId,
            meaning => meaning,
        }
    }

    /// The value with its names turned into ids, or `None` if it has none. All else keeps its text and order.
    fn visit<'s>(&'s mut self, site: &'s Site<'s>) -> BoxFuture<'s, Result<Option<Json>, Error>> {
        Box::pin(async move {
            let is_free_json = site.shape.is_some_and(|shape| matches!(shape.kind, ShapeKind::Any));
            if (is_free_json && matches!(site.meaning, Meaning::Text)) || !self.may_matter(site.value) {
                return Ok(None);
            }
            match site.value.kind() {
                JsonKind::Text => self.visit_text(site).await,
                JsonKind::Array => {
                    let (mut items, mut has_changed) = (Vec::new(), false);
                    for (index, value) in site.value.items().unwrap_or_default().into_iter().enumerate() {
                        let (path, shape) = (site.path.join(Step::Index(index)), site.shape.map(Shape::item));
                        let item = Site { path, value, shape, meaning: site.meaning.clone(), ..*site };
                        let resolved = self.visit(&item).await?;
                        has_changed |= resolved.is_some();
                        items.push(resolved.unwrap_or_else(|| value.to_owned()));
                    }
                    Ok(has_changed.then(|| items.into()))
                }
                JsonKind::Object => {
                    let given = site.value.members().unwrap_or_default();
                    let (mut members, mut ids, mut has_changed) =
                        (Vec::with_capacity(given.len()), Vec::<String>::new(), false);
                    for (key, value) in given {
                        let mut resolved = None;
                        let is_scalar = !matches!(value.kind(), JsonKind::Array | JsonKind::Object);
                        let meaning = self.may_matter(value).then(|| self.member_meaning(site, &key, value));
                        if let Some(meaning) = meaning.filter(|own| !(is_scalar && matches!(own, Meaning::Text))) {
                            let (path, shape) =
                                (site.path.join(&*key), site.shape.and_then(|shape| shape.member(&key)));
                            let must_exist = site.must_exist && member_must_exist(site, &key);
                            let member = Site { path, value, shape, meaning, holder: Some(site), must_exist };
                            resolved = self.visit(&member).await?;
                        }
                        let is_name = PREFIXES.iter().any(|prefix| key.starts_with(prefix));
                        let id = if is_name { self.visit_key(site, &key).await? } else { None };
                        has_changed |= resolved.is_some() || id.is_some();
                        ids.extend(id.clone());
                        members.push((id.map_or(key, Into::into), (resolved, value)));
                    }
                    if let Some(id) = ids.iter().find(|id| members.iter().filter(|(key, _)| key == *id).count() > 1) {
                        return Err(Error::refused(format!("{}: two of its keys stand for {id}", site.path)));
                    }
                    let members =
                        members.into_iter().map(|(key, (new, old))| (key, new.unwrap_or_else(|| old.to_owned())));
                    Ok(has_changed.then(|| Json::object(members)))
                }
                _ => Ok(None),
            }
        })
    }

    async fn visit_text(&mut self, site: &Site<'_>) -> Result<Option<Json>, Error> {
        let text = site.value.as_str().unwrap_or_default();
        // Some lists of ids travel as one text with commas.
        let parts = if site.path.steps().len() == 1 { split_joined(&text) } else { vec![&*text] };
        if let (Meaning::Reference(reference), Purpose::Gather { .. }) = (&site.meaning, self.purpose) {
            for part in parts {
                self.gather_text(site, reference, part).await?;
            }
            return Ok(None);
        }
        let mut ids = Vec::new();
        for part in parts {
            let during = |error: Error| error.during(format!("{}={}", site.path, one_line(part, 200)));
            ids.push(match (&site.meaning, Key::of(part)) {
                (Meaning::Text, _) => return Ok(None),
                (Meaning::Reference(reference), None) if self.purpose == Purpose::ReadTypes => {
                    self.read_type(site, reference, part).await.map_err(during)?;
                    return Ok(None);
                }
                _ if self.purpose != Purpose::Resolve => return Ok(None),
                (Meaning::Id, Some(_)) => {
                    let advice = format!("give the id, or put `{ESCAPE}` in front to send the text as it is");
                    return Err(during(Error::refused(format!("this id cannot be looked up by name; {advice}"))));
                }
                (Meaning::MaybeId, Some(_)) => {
                    let advice =
                        format!("give it with no prefix, or put `{ESCAPE}` in front to send the text as it is");
                    return Err(during(Error::refused(format!("this cannot be looked up by name; {advice}"))));
                }
                (Meaning::Id | Meaning::MaybeId, None) => {
                    part.strip_prefix(ESCAPE).filter(|rest| Key::of(rest).is_some()).unwrap_or(part).to_owned()
                }
                (Meaning::Reference(reference), None) => match part.strip_prefix(ESCAPE) {
                    Some(id) => {
                        reference.targets.iter().for_each(|target| self.reader.cache.trust(&target.kind.name, id));
                        id.to_owned()
                    }
                    None => part.to_owned(),
                },
                (Meaning::Reference(reference), Some(key)) => {
                    self.look_up(site, reference, key).await.map_err(during)?
                }
            });
        }
        let is_number = site.shape.is_some_and(|shape| matches!(shape.kind, ShapeKind::Integer));
        let typed = |id: String| id.parse::<u64>().ok().filter(|_| is_number).map_or_else(|| id.into(), Json::from);
        let id = Some(ids.join(",")).filter(|id| *id != text).map(typed);
        let takes_an_object = site.shape.is_some_and(|shape| shape.property("id").is_some());
        Ok(id.map(|id| if takes_an_object { Json::object([("id", id)]) } else { id }))
    }

    async fn gather_text(&mut self, site: &Site<'_>, reference: &Reference, text: &str) -> Result<(), Error> {
        let is_name = Key::of(text).is_some();
        let may_be_deleted = || site.holder.is_none() && self.may_be_deleted(reference.kind());
        if !is_name && (!site.must_exist || text.starts_with(ESCAPE) || may_be_deleted()) {
            return Ok(());
        }
        let given = self.type_path(site, reference).and_then(|path| self.type_at(&path));
        let mut targets = Vec::new();
        for target in reference.targets.iter().filter(|target| is_of_type(target, given.as_deref())) {
            let Some(scope) = optional(self.scope(&target.kind, site.holder).await)? else {
                self.gathered.lacks_a_parent = true;
                return Ok(());
            };
            targets.push((target.kind.clone(), scope));
        }
        let is_joined = !is_name && site.path.steps().len() == 1;
        for text in text.split(|letter| is_joined && letter == ',') {
            let text = if is_joined { text.trim() } else { text };
            self.gathered.mentions.push(Mention {
                path: site.path.clone(),
                text: text.into(),
                targets: targets.clone(),
            });
        }
        Ok(())
    }

    /// Whether this call is one that brings a deleted object of the kind back.
    fn may_be_deleted(&self, kind: &Kind) -> bool {
        let is_this_call = |rule: &WriteRule| {
            let route = if let WriteRule::RestoredBy(call) = rule { call.split(' ').nth(1) } else { None };
            route.is_some_and(|route| route_pattern(route) == route_pattern(&self.descriptor.path))
        };
        self.asks_for_deleted(kind) || (!self.descriptor.is_edit() && kind.write_rules().any(is_this_call))
    }

    /// Where the field that says a reference's type goes: beside the id, or else among the parameters.
    fn type_path(&self, site: &Site<'_>, reference: &Reference) -> Option<FieldPath> {
        let field = reference.type_field?;
        let has_it = |site: &&Site<'_>| site.shape.is_some_and(|shape| shape.property(field).is_some());
        let in_object = Some(site).filter(has_it).or(site.holder.filter(has_it)).map(|holder| holder.path.join(field));
        in_object.or_else(|| self.descriptor.param(field).map(|_| field.into()))
    }

    fn type_at(&self, path: &FieldPath) -> Option<String> {
        let settled = self.types.iter().find(|(own, _)| own == path).map(|(_, value)| (*value).to_owned());
        settled.or_else(|| self.params.at(&path.to_string())?.as_str().map(String::from))
    }

    async fn look_up(&mut self, site: &Site<'_>, reference: &Reference, key: Key<'_>) -> Result<String, Error> {
        if reference.kind().is_system_id(key.text()) {
            return Ok(key.text().to_owned());
        }
        let type_path = self.type_path(site, reference);
        let given = type_path.as_ref().and_then(|path| self.type_at(path));
        let mut sources = Vec::new();
        for target in reference.targets.iter().filter(|target| is_of_type(target, given.as_deref())) {
            sources.push(Source { target, scope: self.scope(&target.kind, site.holder).await? });
        }
        let Some(first) = sources.first() else {
            let given = given.unwrap_or_default();
            return Err(Error::refused(format!("objects of type {given} cannot be looked up by name; give the id")));
        };
        let with_deleted = site.holder.is_none() && self.asks_for_deleted(&first.target.kind);
        let found = self.reader.find(&sources, key, with_deleted).await?;
        let value = sources
            .iter()
            .find(|source| source.target.kind.name == found.kind)
            .and_then(|source| source.target.type_value);
        self.types.extend(type_path.filter(|_| given.is_none()).zip(value));
        Ok(found.id)
    }

    /// A call on an object that gives its `state` means it in any state, which is how a deleted user is restored.
    fn asks_for_deleted(&self, kind: &Kind) -> bool {
        let gives = |field: &str| self.params.at(field).or_else(|| self.params.at(&format!("body.{field}"))).is_some();
        kind.deleted_marker().is_some_and(|(field, _)| gives(field))
            && self.reader.kinds().of_operation(self.descriptor).is_some_and(|(own, _)| own.name == kind.name)
    }

    async fn read_type(&mut self, site: &Site<'_>, reference: &Reference, id: &str) -> Result<(), Error> {
        let path = self.type_path(site, reference).filter(|path| self.type_at(path).is_none());
        let Some(path) = path.filter(|_| !id.starts_with(PREVIEW_ID)) else { return Ok(()) };
        let found = self.reader.kind_of_id(&reference.targets, id).await?;
        self.types.extend(found.and_then(|target| target.type_value).map(|value| (path, value)));
        Ok(())
    }

    /// The ids of a nested kind's parents, as far as the fields around a name, or the parameters, give them.
    async fn scope(&self, kind: &Kind, holder: Option<&Site<'_>>) -> Result<Vec<Option<String>>, Error> {
        let mut scope = Vec::new();
        for (index, name) in kind.scope.iter().enumerate() {
            let parent = self.reader.kinds().scope_kind(kind, name);
            let given = self
                .parent_in_body(parent.as_deref(), holder)
                .or_else(|| self.parent_in_params(kind, index, parent.as_deref()));
            scope.push(match (given.as_deref().map(|text| (text, Key::of(text))), parent) {
                (Some((_, Some(_))), Some(_)) if self.purpose == (Purpose::Gather { finds_parents: false }) => {
                    return Err(Error::refused(format!("`{name}` is needed first")));
                }
                (Some((_, Some(key))), Some(parent)) => {
                    let reference = Reference::from(parent);
                    let source = Source { target: &reference.targets[0], scope: scope.clone() };
                    Some(self.reader.find(&[source], key, false).await?.id)
                }
                (Some((text, None)), _) => Some(text.strip_prefix(ESCAPE).unwrap_or(text).to_owned()),
                _ => None,
            });
        }
        Ok(scope)
    }

    fn parent_in_body(&self, parent: Option<&Kind>, holder: Option<&Site<'_>>) -> Option<String> {
        let parent = parent?;
        std::iter::successors(holder, |site| site.holder).find_map(|site| {
            let shape = site.shape?;
            site.value.members()?.into_iter().find_map(|(key, value)| {
                let id = value.at("id").unwrap_or(value).as_str()?;
                let reference = self.kinds.member_reference(shape, &key)?;
                (reference.kind().name == parent.name).then(|| id.into_owned())
            })
        })
    }

    fn parent_in_params(&self, kind: &Kind, index: usize, parent: Option<&Kind>) -> Option<String> {
        let descriptor = self.descriptor;
        let is_below = route_pattern(&descriptor.path).starts_with(&route_pattern(&kind.route));
        let in_place =
            placeholders(&descriptor.path).nth(index).filter(|_| is_below && index < placeholders(&kind.route).count());
        let refers_to_it = |param: &&Param| {
            let reference = self.reader.kinds().param_reference(descriptor, param);
            reference.zip(parent).is_some_and(|(reference, parent)| reference.kind().name == parent.name)
        };
        let by_kind = descriptor.params.iter().filter(refers_to_it).map(|param| param.key.as_str());
        let mut keys = in_place.into_iter().chain([kind.scope[index].as_str()]).chain(by_kind);
        keys.find_map(|key| self.params.get(key)?.view().as_scalar()).map(String::from)
    }
}
