//! Plans one write of any sort.

use cordboard_executor::Error;
use cordboard_registry::{
    Effect, Json, JsonKind, MemberChange, Members, PREVIEW_ID, Params, Reversal, Role, ShapeKind, WriteProfile,
    WriteRule,
};

use super::edit::Given;
use super::row::RowPlanner;
use crate::edit::merge;
use crate::edit::requests::{check_not_redacted, with};
use crate::members::list::{self, PAGE_SIZE};
use crate::members::{delta, request};
use crate::parts::{self, Parts};
use crate::plan::{Intent, Step, placeholder};
use crate::sync::lock;
use crate::{batch, calls, create, delete, describe, read};

impl RowPlanner {
    /// `params` have ids for names. The result is what is known of the reply, where the row [recurs](Self::recurs).
    pub async fn write(&self, profile: &WriteProfile, params: &Params, given: Given<'_>) -> Result<Json, Error> {
        let (effect, is_request) = (profile.write.effect_of(params), matches!(given, Given::Request));
        // Each branch's future is boxed, so that a row does not carry the state of the others.
        match (&profile.reversal, &profile.view) {
            _ if effect == Effect::Read => {
                self.push(
                    Step { intent: Intent::Read, irreversible: None, ..describe::call(profile, params) },
                    profile,
                );
                return Ok(Json::null());
            }
            (Reversal::Members(_), _) => {}
            (_, Some(view)) if profile.write.is_edit() => {
                return Box::pin(self.edit(profile, view, params, given)).await;
            }
            _ => {}
        }
        let mut params = params.clone();
        create::fill_from_path(&profile.write, &mut params);
        params.get("body").map_or(Ok(()), |body| check_not_redacted(body, None))?;
        let is_creation = profile.kind_as(Role::Create).is_some() || matches!(profile.reversal, Reversal::Delete(_));
        match &profile.reversal {
            Reversal::Members(members) => {
                self.check(profile, &params, is_request).await?;
                for batch in batch::split(self.registry(), &profile.write, &params) {
                    Box::pin(self.members(profile, members, &batch)).await?;
                }
                Ok(Json::null())
            }
            _ if effect == Effect::Delete && profile.write.body().is_none() => {
                Box::pin(self.delete(profile, &params, is_request)).await.map(|()| Json::null())
            }
            _ if is_creation => Box::pin(self.create(profile, params, is_request)).await,
            _ => {
                self.check(profile, &params, is_request).await?;
                let mut id = Json::null();
                for batch in batch::split(self.registry(), &profile.write, &params) {
                    id = self.push_with_placeholder(describe::call(profile, &batch), profile).into();
                }
                Ok(Json::object([("id", id)]))
            }
        }
    }

    /// Runs a write through the executor's checks, which a handler's has passed already.
    async fn check(&self, profile: &WriteProfile, params: &Params, is_request: bool) -> Result<(), Error> {
        let client = &self.planner.client;
        if !is_request {
            client.execute(calls::of(client.registry(), &profile.write, params)).await?;
        }
        lock(&self.sent).get_or_insert_with(|| params.clone());
        Ok(())
    }

    async fn members(&self, profile: &WriteProfile, members: &Members, params: &Params) -> Result<(), Error> {
        let context = &self.planner.context;
        let mut guard = match context.list(&self.planner.client, members, params, false).await {
            Ok(guard) => guard,
            Err(error) if read::is_unreadable(&error) && !read::is_gone(&error) => {
                self.push(describe::unread(profile, params, error.message()), profile);
                return Ok(());
            }
            Err(error) => return Err(error.during(format!("cannot read its list of {}s first", members.noun))),
        };
        let (change, list) = (delta::change_of(members, profile.write.effect_of(params)), guard.list());
        let named = Vec::from_iter(request::named(members, params).into_iter().map(|named| (named.key, named.values)));
        // Someone who is in a queue through a group can be joined to it, and is not in the list.
        let is_of_unlisted =
            change == MemberChange::Set && named.iter().any(|(key, _)| !list.members.contains_key(key));
        if is_of_unlisted || named.is_empty() && change != MemberChange::Replace {
            self.push(describe::unread(profile, params, &format!("it names no listed {}", members.noun)), profile);
            return Ok(());
        }
        let deltas = delta::of(members, change, named, list);
        if deltas.is_empty() {
            return Ok(());
        }
        let address = list::address(members, params);
        {
            let mut known = lock(&self.planner.known);
            if !address.contains(PREVIEW_ID) {
                known.pages.entry(address.clone()).or_insert(list.members.len().div_ceil(PAGE_SIZE).max(1) as u64);
            }
            known.changed_lists.entry(address).or_insert_with(|| (members.clone(), params.clone()));
        }
        deltas.iter().for_each(|delta| list.set(&delta.key, delta.after.as_ref()));
        self.push(describe::members(self.registry(), profile, members, params, deltas), profile);
        Ok(())
    }

    async fn create(&self, profile: &WriteProfile, mut params: Params, is_request: bool) -> Result<Json, Error> {
        let takes_many = batch::most(self.registry(), &profile.write).is_some();
        if let Some(items) = params.at("body").and_then(|body| body.items()).filter(|_| takes_many) {
            self.check(profile, &params, is_request).await?;
            // A step each, so that each has its own outcome and undo.
            let one = |item: Json| self.created(profile, &params.clone().with("body", vec![item.clone()]), item);
            return Ok(Json::array(items.into_iter().map(|item| one(item.to_owned()))));
        }
        let follow_ups = create::take_follow_ups(profile, &mut params);
        if let Some(given) = params.get("body") {
            params.set("body", create::body(&self.planner.client, profile, given).await?);
        }
        self.check(profile, &params, is_request).await?;
        let has_chosen_ids = profile.kind.as_ref().is_some_and(|(kind, _)| kind.has_chosen_ids());
        // A body may give the name beside an id, which the plan then shows.
        let has_ids = params.get("body").is_some_and(|body| body.text().contains("\"id\""));
        if !self.recurs && follow_ups.is_empty() && !has_chosen_ids && !has_ids {
            // Nothing can refer to the new object, so the plan need not hold it.
            self.push_with_placeholder(describe::create(profile, &params), profile);
            return Ok(Json::null());
        }
        let mut object = self.created(profile, &params, params.get("body").cloned().unwrap_or_default());
        let id = Json::from(profile.id_in(object.view()).map(|id| id.to_owned()));
        for follow_up in follow_ups {
            let update = self.planner.context.profile(self.registry(), &follow_up.operation);
            let params = follow_up.params(&params, &id);
            match &update.view {
                Some(view) => drop(Box::pin(self.edit(&update, view, &params, Given::Cells(&[]))).await?),
                None => self.push(describe::call(&update, &params), &update),
            }
            object = merge::overlay(&object, &follow_up.body);
        }
        Ok(object)
    }

    /// Adds the step that makes an object, and gives that object.
    fn created(&self, profile: &WriteProfile, params: &Params, given: Json) -> Json {
        let id_field = profile.kind.as_ref().map_or("id".into(), |(kind, _)| kind.id_field.to_string());
        let has_chosen_ids = profile.kind.as_ref().is_some_and(|(kind, _)| kind.has_chosen_ids());
        let chosen = profile.id_in(given.view()).filter(|_| has_chosen_ids).map(|id| id.to_owned());
        let address = |id: &Json| match &profile.reversal {
            Reversal::Delete(created) => Some(created.view.address(&created.params(params, id.clone()))),
            _ => None,
        };
        let step = Step { object: chosen.as_ref().and_then(address), ..describe::create(profile, params) };
        let placeholder = self.push_with_placeholder(step, profile);
        let id = chosen.unwrap_or_else(|| placeholder.as_str().into());
        let fields = if given.view().kind() == JsonKind::Object { given } else { Json::object::<&str>([]) };
        let mut object = with(&fields, &id_field, &id);
        for rule in profile.rules() {
            if let WriteRule::ShownOnce(field) = rule {
                object = with(&object, field, &placeholder::shown_once(&placeholder).into());
            }
        }
        self.planner.context.names.learn(object.view());
        if let Some(address) = address(&id) {
            let mut known = lock(&self.planner.known);
            known.expected.insert(address.clone(), Some(object.clone()));
            known.new.insert(address);
        }
        object
    }

    async fn delete(&self, profile: &WriteProfile, params: &Params, is_request: bool) -> Result<(), Error> {
        let Some(view) = &profile.view else {
            self.check(profile, params, is_request).await?;
            self.push(describe::delete(profile, params, None), profile);
            return Ok(());
        };
        let current = match self.planner.object(view, params).await {
            Ok(current) => Some(current),
            Err(error) if read::is_gone(&error) && profile.kind_as(Role::Delete).is_some() => return Err(error),
            Err(error) if read::is_unreadable(&error) => None,
            Err(error) => return Err(error.during("cannot read the object first")),
        };
        self.delete_read(profile, params, current.as_ref(), None).await
    }

    /// Plans the delete of an object that has been read, or cannot be. An undo has read its contents too.
    pub async fn delete_read(
        &self,
        profile: &WriteProfile,
        params: &Params,
        current: Option<&Json>,
        known_contents: Option<Vec<String>>,
    ) -> Result<(), Error> {
        let deletion = delete::prepare(profile, params, current)?;
        self.check(profile, &deletion.params, false).await?;
        if let Some((update, first)) = deletion.first {
            let update = self.planner.context.profile(self.registry(), &update);
            match &update.view {
                Some(view) => drop(self.edit(&update, view, &first, Given::Cells(&[])).await?),
                None => self.push(describe::call(&update, &first), &update),
            }
        }
        let mut step = describe::delete(profile, &deletion.params, current);
        let mut seen = known_contents;
        let is_new = step.object.as_ref().is_some_and(|address| self.planner.is_new(address));
        if let Some(kind) =
            profile.kind_as(Role::Delete).filter(|_| seen.is_none() && !is_new && parts::is_made_again(&step, profile))
        {
            let parts = Parts::read(&self.planner.client, profile, params).await?;
            parts.say_what_is_lost(&mut step, kind);
            seen = Some(parts.ids());
        }
        if let (Some(address), Intent::Delete { before, edited, contents, .. }) = (&step.object, &mut step.intent) {
            *contents = seen;
            *edited = self.planner.edited(address);
            // What the platform will make of a new object is not known, so nothing can conflict with it.
            before.take_if(|_| self.planner.is_new(address));
            let is_reset = matches!(profile.reversal, Reversal::Rewrite(_))
                || profile.view.as_ref().is_some_and(|view| matches!(view.shape.kind, ShapeKind::List(_)));
            if self.recurs && !is_reset {
                lock(&self.planner.known).expected.insert(address.clone(), None);
            }
        }
        self.push(step, profile);
        Ok(())
    }
}
