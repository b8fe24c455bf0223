//! Sends an edit: the planned change, merged into the object as it is now.

use cordboard_executor::{Error, ErrorKind};
use cordboard_registry::{Json, ObjectView, Params, WriteProfile};
use http::Method;

use super::outcome::Done;
use super::send::{MOST_TRIES, Outcomes, Ready, Sender, Sent, each, unread};
use crate::edit::body::{self, Clearing};
use crate::edit::merge3::OurChange;
use crate::edit::requests::{self, Draft};
use crate::edit::send::Target;
use crate::edit::{merge, verify};
use crate::journal::Taken;
use crate::plan::{Edit, Intent, Step};
use crate::sync::lock;
use crate::{clock, create, describe, read, taken};

impl Sender {
    pub async fn edit(&self, ready: &Ready) -> Result<Outcomes, Error> {
        let (profile, params) = (self.profile(&ready.step)?, ready.step.revealed_params()?);
        let write = &*profile.write;
        let view = profile.view.as_ref().ok_or_else(|| Error::refused(format!("{} cannot be read", write.path)))?;
        let listed = self.listed(ready, view, &params).await;
        let mut current = self.context.object(&self.client, view, &params, listed).await.map_err(unread)?;
        let mut wanted = self.wanted(&profile, view, &ready.step, &params, &current).await?;
        let (mut clearing, mut tries, mut done) = (Clearing::Null, 1, Done::Unchanged);
        loop {
            let fields = body::changed_fields(view, &current, &wanted);
            if fields.is_empty() {
                return Ok(each(std::slice::from_ref(ready), &done));
            }
            let body = body::of(write, &current, &wanted, &fields, clearing);
            let requests =
                Draft { write, view, current: &current, body: &body, may_replace: self.may_replace }.requests()?;
            let steps = [Ready {
                step: as_sent(ready, &profile, view, &params, (&current, &wanted), &fields),
                ..ready.clone()
            }];
            let sent_params = write.redact(&params.clone().with("body", requests::together(&requests)));
            let (attempt, at) = (self.attempt(&steps)?, clock::now());
            let sent =
                Target { caller: &attempt.client(&self.client), write, view, params: &params }.send(requests).await;
            let expected = merge::applied(write, &current, &body);
            if let Some(error) = sent.error {
                if !attempt.is_applied()
                    && !attempt.is_in_doubt()
                    && tries < MOST_TRIES
                    && let Some(newer) = self.newer(view, &params, &current, &error).await?
                {
                    wanted = self.wanted(&profile, view, &ready.step, &params, &newer).await?;
                    (current, tries) = (newer, tries + 1);
                    continue;
                }
                if !attempt.is_in_doubt() {
                    let left = taken::of_edit(&profile, view, &current, sent.left.as_ref());
                    self.note(&attempt, 0, &steps[0].step, &Taken { is_partial: true, ..left });
                }
                return Ok(Sent { attempt, at, outcome: Err(error.clone()) }.failed(&steps, &error));
            }
            self.note(&attempt, 0, &steps[0].step, &taken::of_edit(&profile, view, &expected, sent.left.as_ref()));
            done = sent.reply.as_ref().map_or(Done::Applied(None), |reply| Done::answered(reply, reply.json().ok()));
            if let Done::Applied(Some(answer)) = &mut done {
                answer.params = Some(sent_params);
            }
            let mut uncleared =
                sent.left.as_ref().map(|left| body::uncleared(&wanted, left, &fields)).unwrap_or_default();
            // Where the platform fills in a default, or a PUT has left the field out, nothing else would clear it.
            uncleared.retain(|key| {
                current.view().member(key).map(|old| old.text())
                    == sent.left.as_ref().and_then(|left| left.view().member(key)).map(|own| own.text())
            });
            match sent.left {
                Some(left)
                    if !uncleared.is_empty() && clearing == Clearing::Null && write.method != Some(Method::PUT) =>
                {
                    current = merge::overlay(&current, &left);
                    wanted =
                        uncleared.iter().fold(current.clone(), |object, key| Edit::path_of(key).remove(object.view()));
                    clearing = Clearing::Empty;
                }
                _ if !uncleared.is_empty() && clearing == Clearing::Empty => {
                    let cause =
                        format!("the rest was applied, but the platform would not clear {}", uncleared.join(", "));
                    return Err(Error::new(ErrorKind::Api, cause));
                }
                left => {
                    verify::check_taken(view, &current, &expected, left.as_ref())?;
                    return Ok(each(&steps, &done));
                }
            }
        }
    }

    /// The object from the list that reads it with others.
    async fn listed(&self, ready: &Ready, view: &ObjectView, params: &Params) -> Option<Json> {
        let together = self.read_together.get(&ready.index)?;
        let read = async || read::objects(&self.client, view, &together.params, false).await.into();
        lock(together.objects.get_or_init(read).await).remove(&view.address(params))
    }

    async fn wanted(
        &self,
        profile: &WriteProfile,
        view: &ObjectView,
        step: &Step,
        params: &Params,
        current: &Json,
    ) -> Result<Json, Error> {
        let after = params.get("body").cloned().unwrap_or_default();
        let Intent::Edit(edit) = &step.intent else {
            let wanted = merge::applied(&profile.write, current, &merge::body(&profile.write, current, Some(&after)));
            return create::fill_references(&self.client, profile, Some(current), wanted).await;
        };
        // What an earlier step of the run wrote may have been stored trimmed, or in another order.
        let is_as_sent = lock(&self.context.recent).has_written(&view.address(params));
        let change = OurChange { before: &edit.before, after: &after, fields: &edit.fields, is_as_sent };
        change.onto(view, current).unless_in_conflict(&view.redact(current), "the plan was made")
    }
}

/// The step as the journal has it, with the values that it really replaces.
fn as_sent(
    ready: &Ready,
    profile: &WriteProfile,
    view: &ObjectView,
    params: &Params,
    objects: (&Json, &Json),
    fields: &[String],
) -> Step {
    let (planned, sent) = (&ready.step, describe::edit(profile, view, params, objects, fields.to_vec()));
    let is_as_planned = matches!(&planned.intent, Intent::Edit(edit) if edit.fields.len() == fields.len());
    let changes = if is_as_planned { planned.changes.clone() } else { sent.changes.clone() };
    Step { target: planned.target.clone(), row: planned.row, names: planned.names.clone(), changes, ..sent }
}
