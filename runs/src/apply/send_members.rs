//! Sends changes of members: those that the list still needs, in as few requests as its routes allow.

use cordboard_executor::internal::SendHook;
use cordboard_executor::{Error, ErrorKind};
use cordboard_registry::{Json, MemberChange, Members};

use super::outcome::Done;
use super::send::{Outcome, Outcomes, Ready, Sender, conflict, each, unread};
use crate::context::ListGuard;
use crate::journal::{Entry, Event, Taken};
use crate::members::delta::{self, Rebased};
use crate::members::list::List;
use crate::members::request::{self, Route};
use crate::plan::{Intent, MemberDelta, Step};
use crate::sync::lock;
use crate::{batch, read};

fn deltas(step: &Step) -> &[MemberDelta] {
    if let Intent::Members(deltas) = &step.intent { deltas } else { &[] }
}

fn only_removes(step: &Step) -> bool {
    deltas(step).iter().all(|delta| delta.after.is_none())
}

/// What the plan called one of its members.
fn label(step: &Step, place: usize) -> String {
    step.changes.get(place).map_or_else(|| "a member".into(), |change| change.field.clone())
}

impl Sender {
    fn route(&self, step: &Step) -> Result<Route, Error> {
        self.routes.own(step).ok_or_else(|| Error::refused(format!("{} no longer changes members", step.operation)))
    }

    /// Reads the lists that later steps remove members from, before an edit that may make the platform do so itself.
    pub async fn look_ahead(&self, later: &[Ready]) {
        for ready in later.iter().filter(|ready| !deltas(&ready.step).is_empty() && only_removes(&ready.step)) {
            let Ok(Route { members, params, .. }) = self.route(&ready.step) else { continue };
            if let Ok(mut guard) = self.context.list(&self.client, &members, &params, false).await
                && deltas(&ready.step).iter().all(|delta| !guard.list().members.contains_key(&delta.key))
            {
                lock(&self.gone_before).insert(ready.index);
            }
        }
    }

    pub async fn members(&self, steps: Vec<Ready>) -> Result<Outcomes, Error> {
        let Route { write, members, params } = self.route(&steps[0].step)?;
        let replaces = delta::change_of(&members, write.effect_of(&params)) == MemberChange::Replace;
        if steps[0].is_on_new_object && !replaces {
            self.context.start_empty(&members, &params).await;
        }
        let mut guard = self.context.list(&self.client, &members, &params, replaces).await.map_err(unread)?;
        let (mut outcomes, mut needed) = (Vec::new(), Vec::new());
        for ready in steps {
            let done = match self.rebased(&members, &ready, guard.list()).await {
                Ok(step) if !deltas(&step).is_empty() => {
                    needed.push(Ready { step, ..ready });
                    continue;
                }
                Ok(_) => self.found_gone(&ready),
                Err(error) => Done::Failed(error),
            };
            outcomes.push((ready.index, Outcome::Done(done, None)));
        }
        let mut batches = Vec::from_iter((!needed.is_empty()).then_some(needed));
        while let Some(mut steps) = batches.pop() {
            match self.send_members(&steps, replaces, &mut guard).await {
                Ok(Some(sent)) => outcomes.extend(sent),
                Ok(None) => batches.extend([steps.split_off(steps.len() / 2), steps]),
                Err(error) => outcomes.extend(each(&steps, &Done::Failed(error))),
            }
        }
        Ok(outcomes)
    }

    /// The step with only the members that still need it, each as it is now.
    async fn rebased(&self, members: &Members, ready: &Ready, list: &List) -> Result<Step, Error> {
        let (mut step, mut needed) = (Step { changes: Vec::new(), ..ready.step.clone() }, Vec::new());
        for (place, planned) in deltas(&ready.step).iter().enumerate() {
            match delta::rebase(members, planned, list.members.get(&planned.key)) {
                Rebased::Send(mut delta) => {
                    if delta.after.is_none() && members.add.is_none() {
                        let params = step.revealed_params()?;
                        delta.restored_by =
                            request::to_put_back(&self.client, members, &params, &delta.key).await.map_err(unread)?;
                        if delta.restored_by.is_empty() && request::can_put_back(self.client.registry(), members) {
                            let cause = format!(
                                "{} is inherited, as through a group, so this would not remove it",
                                label(&ready.step, place)
                            );
                            return Err(Error::refused(cause));
                        }
                    }
                    needed.push(delta);
                    step.changes.extend(ready.step.changes.get(place).cloned());
                }
                Rebased::AlreadySo => {}
                Rebased::Conflict => return Err(conflict(label(&ready.step, place))),
            }
        }
        Ok(Step { intent: Intent::Members(needed), ..step })
    }

    /// Members that went with the row's own edit, as a leaver's roles may, are the run's to put back.
    fn found_gone(&self, ready: &Ready) -> Done {
        let is_ours =
            ready.follows_an_edit && only_removes(&ready.step) && !lock(&self.gone_before).contains(&ready.index);
        let (true, Ok(journal), Ok(attempt)) = (is_ours, self.journal(), self.attempt(std::slice::from_ref(ready)))
        else {
            return Done::Unchanged;
        };
        match attempt.before_send() {
            Ok(()) => self.context.note_applied(journal, attempt.numbers[0], &ready.step, &Taken::default()),
            Err(error) => return Done::Failed(error),
        }
        Done::Applied(None)
    }

    /// `None` if the request was refused, and its halves should be tried.
    async fn send_members(
        &self,
        steps: &[Ready],
        replaces: bool,
        guard: &mut ListGuard,
    ) -> Result<Option<Outcomes>, Error> {
        let joined = self.routes.in_bulk(&steps[0].step).filter(|_| steps.len() > 1);
        let route = joined.map_or_else(|| self.route(&steps[0].step), Ok)?;
        let params = route.with_items(items(&route, steps, replaces.then(|| &*guard.list()))?)?;
        let profile = self.context.profile(self.client.registry(), &route.write);
        let sent = self.request(&profile, params, steps).await?;
        let reply = match (&sent.outcome, steps) {
            (Ok(reply), _) => reply,
            _ if sent.may_be_split(steps) => return Ok(None),
            (Err(error), [ready])
                if read::is_gone(error) && only_removes(&ready.step) && deltas(&ready.step).len() == 1 =>
            {
                guard.list().set(&deltas(&ready.step)[0].key, None);
                return Ok(Some(each(steps, &self.found_gone(ready))));
            }
            (Err(error), _) => {
                if sent.attempt.is_in_doubt() {
                    guard.invalidate();
                }
                return Ok(Some(sent.failed(steps, error)));
            }
        };
        let failures = reply.as_json().and_then(|reply| batch::failures(self.client.registry(), &route.write, reply));
        let mut outcomes = Vec::new();
        for (place, Ready { index, step, .. }) in steps.iter().enumerate() {
            let has_failed = |delta: &MemberDelta| {
                failures
                    .as_ref()
                    .is_some_and(|failed| failed.ids.is_empty() || delta.key.values().any(|id| failed.ids.contains(id)))
            };
            let failed = deltas(step).iter().enumerate().filter(|(_, delta)| has_failed(delta));
            let failed = Vec::from_iter(failed.map(|(place, _)| label(step, place)));
            deltas(step)
                .iter()
                .filter(|delta| !has_failed(delta))
                .for_each(|delta| guard.list().set(&delta.key, delta.after.as_ref()));
            let is_named = failures.as_ref().is_none_or(|failures| !failures.ids.is_empty());
            if failed.len() == deltas(step).len() && is_named {
                let _ = self.journal()?.append(&[Entry::of_step(Event::NotApplied, sent.attempt.numbers[place])]);
            } else {
                self.note(&sent.attempt, place, step, &Taken { is_partial: !failed.is_empty(), ..Taken::default() });
            }
            let done = match failures.as_ref().filter(|_| !failed.is_empty()) {
                Some(failures) => {
                    Done::Failed(Error::new(ErrorKind::Api, failures.in_words(if is_named { &failed } else { &[] })))
                }
                // A reply to many rows is none of theirs.
                None => Done::answered(reply, reply.json().ok().filter(|_| steps.len() == 1)),
            };
            outcomes.push((*index, Outcome::Done(done, None)));
        }
        if failures.is_some_and(|failures| failures.ids.is_empty()) {
            guard.invalidate();
        }
        Ok(Some(outcomes))
    }
}

/// A request's items: as the steps gave them where they can be, and for a write that replaces a list, all of it.
fn items(route: &Route, steps: &[Ready], replaced: Option<&List>) -> Result<Vec<Json>, Error> {
    let mut items = Vec::new();
    for Ready { step, .. } in steps {
        let is_own = step.operation == route.write.name;
        let given = if is_own { request::named(&route.members, &step.revealed_params()?) } else { Vec::new() };
        let mut own = Vec::from_iter(deltas(step).iter().filter(|delta| replaced.is_none() || delta.after.is_some()));
        own.sort_by_cached_key(|delta| given.iter().position(|named| named.key == delta.key));
        for delta in own {
            let named = given
                .iter()
                .find(|named| named.key == delta.key)
                .filter(|_| replaced.is_none() || delta.before.is_none());
            items.push(named.map_or_else(|| route.item(&delta.key, delta.after.as_ref()), |named| named.item.clone()));
        }
        let others = replaced.iter().flat_map(|list| &list.members);
        let others = others.filter(|(key, _)| deltas(step).iter().all(|delta| delta.key != **key));
        items.extend(others.map(|(key, values)| route.item(key, Some(values))));
    }
    Ok(items)
}
