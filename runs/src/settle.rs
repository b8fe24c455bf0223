//! Learns by reading whether a write was applied, where its answer was lost.

use cordboard_executor::{CancellationToken, Client, Error, ErrorKind};
use cordboard_registry::{
    Comparison, Json, JsonRef, Kind, Members, ObjectView, Params, REDACTED, Reversal, Role, WriteProfile, WriteRule,
    placeholders,
};

use crate::clock::{LAG, Millis, Wait};
use crate::context::RunContext;
use crate::edit::merge3::{OurChange, is_stored_form};
use crate::edit::{body, merge};
use crate::journal::Taken;
use crate::members::delta::{self, Rebased};
use crate::members::list;
use crate::plan::{Edit, Intent, MemberDelta, Step};
use crate::{read, taken};

/// How far the platform's clock may be behind ours, and a new object still count as made after our request.
const CLOCK_SKEW: Millis = 2_000;

#[derive(Clone)]
pub enum Settled {
    Applied(Taken),
    /// Everything is as it was, though the write has had its time to land.
    NotSeen,
    /// No read can tell.
    Unknown,
    /// Reads failed, or were stopped too soon. Later ones may tell.
    Unread,
}

/// Steps that left in one request, with their real ids.
pub struct Doubt<'a> {
    pub context: &'a RunContext,
    pub client: &'a Client,
    pub profile: &'a WriteProfile,
    pub steps: &'a [&'a Step],
    /// When the request left, and the last time at which it was known to be under way.
    pub sent_at: Millis,
    pub lost_at: Millis,
}

impl Doubt<'_> {
    /// Reads until every step shows, or has had its time to.
    pub async fn settle(&self, stop: &CancellationToken) -> Vec<Settled> {
        let mut wait = Wait::after(self.lost_at);
        loop {
            let is_last = wait.is_over();
            let seen = self.look().await.unwrap_or_else(|error| {
                let is_passing = error.status().is_none_or(|status| status.is_server_error() || status == 429);
                let is_sent = !matches!(error.kind(), ErrorKind::Refused | ErrorKind::Decode);
                vec![if is_passing && is_sent { Settled::Unread } else { Settled::Unknown }; self.steps.len()]
            });
            let may_yet_land = |seen: &Settled| match seen {
                Settled::Applied(taken) => taken.is_partial,
                Settled::NotSeen | Settled::Unread => true,
                Settled::Unknown => false,
            };
            if is_last || !seen.iter().any(may_yet_land) {
                return seen;
            }
            if !wait.again(stop).await && stop.is_cancelled() {
                return seen.into_iter().map(|seen| if may_yet_land(&seen) { Settled::Unread } else { seen }).collect();
            }
        }
    }

    async fn look(&self) -> Result<Vec<Settled>, Error> {
        let (mut seen, mut members) = (Vec::new(), None);
        for step in self.steps {
            let params = Params::from_json(step.params.view())?;
            seen.push(match (&step.intent, &self.profile.reversal, &self.profile.view) {
                (Intent::Members(deltas), Reversal::Members(declared), _) => {
                    let list = match members.take() {
                        Some(list) => list,
                        None => self.context.list(self.client, declared, &params, true).await?,
                    };
                    of_members(declared, deltas, members.insert(list).list())
                }
                (Intent::Edit(edit), _, Some(view)) => self.edit(view, edit, &params).await?,
                (Intent::Delete { .. }, Reversal::Rewrite(_), _) => Settled::Unknown,
                (Intent::Delete { before: Some(_), .. }, _, Some(view)) => {
                    match self.context.object(self.client, view, &params, None).await {
                        Ok(object) if !view.is_deleted(&object) => Settled::NotSeen,
                        Err(error) if !read::is_gone(&error) => return Err(error),
                        _ => Settled::Applied(Taken::default()),
                    }
                }
                (Intent::Create { .. }, ..) if let Some(kind) = self.profile.kind_as(Role::Create) => {
                    self.creation(kind, step, &params).await?
                }
                _ => Settled::Unknown,
            });
        }
        Ok(seen)
    }

    async fn edit(&self, view: &ObjectView, edit: &Edit, params: &Params) -> Result<Settled, Error> {
        let after = params.get("body").cloned().unwrap_or_default();
        let is_hidden = |key: &String| {
            let is_secret = |object: &Json| object.view().member(key).is_some_and(|own| own.text().contains(REDACTED));
            view.unreadable.contains(key) || is_secret(&after) || is_secret(&edit.before)
        };
        let fields = Vec::from_iter(edit.fields.iter().filter(|key| !is_hidden(key)).cloned());
        let now = view.redact(&self.context.object(self.client, view, params, None).await?);
        if fields.is_empty() {
            let is_untouched =
                body::version(view, &now).is_some_and(|own| Some(own) == body::version(view, &edit.before));
            return Ok(if is_untouched { Settled::NotSeen } else { Settled::Unknown });
        }
        let changes_nothing = |before: &Json, after: &Json, fields: &[String]| {
            let merged = OurChange { before, after, fields, is_as_sent: false }.onto(view, &now);
            merged.conflicts.is_empty() && body::changed_fields(view, &now, &merged.object).is_empty()
        };
        let is_new = |key: &String| {
            let path = Edit::path_of(key);
            let (comparison, present) = (view.comparison().at(&path), path.get(now.view()));
            changes_nothing(&edit.before, &after, std::slice::from_ref(key))
                || !comparison.same(present, path.get(edit.before.view()))
                    && is_stored_form(&comparison, present, path.get(after.view()))
        };
        let new = fields.iter().filter(|key| is_new(key)).count();
        if new == 0 {
            return Ok(if changes_nothing(&after, &edit.before, &fields) {
                Settled::NotSeen
            } else {
                Settled::Unknown
            });
        }
        let version = |object: &Json| body::version(view, object)?.view().as_u64();
        // Others' changes since are not what this write left. One version on, there have been none.
        let shown = version(&edit.before).filter(|old| version(&now) == Some(old + 1)).map(|_| &now);
        let wanted = merge::overlay(&edit.fields.iter().map(String::as_str).fold(now.clone(), without), &after);
        let left = taken::of_edit(self.profile, view, &wanted, shown);
        // A field that has neither value was changed by someone else, which says nothing of this write.
        let is_old = |key: &String| !is_new(key) && changes_nothing(&after, &edit.before, std::slice::from_ref(key));
        Ok(Settled::Applied(Taken { is_partial: fields.iter().any(is_old), ..left }))
    }

    /// By its natural key. An object of that key may be older than the request, unless its own date says otherwise.
    async fn creation(&self, kind: &Kind, step: &Step, params: &Params) -> Result<Settled, Error> {
        let Some(sent) = step.body().map(|body| body.at("0").filter(|_| body.items().is_some()).unwrap_or(body)) else {
            return Ok(Settled::Unknown);
        };
        let chosen = kind.id_field.get(sent).filter(|_| kind.has_chosen_ids()).and_then(JsonRef::as_scalar);
        let Some(key) = chosen.map(String::from).or_else(|| kind.key_of(sent)) else { return Ok(Settled::Unknown) };
        let in_path = placeholders(&self.profile.write.path);
        let scope = Vec::from_iter(in_path.filter_map(|name| params.get(name)?.view().as_scalar()).map(String::from));
        let Some(found) = self.client.objects_with_key(kind, &scope, &key).await? else { return Ok(Settled::Unknown) };
        let is_unique =
            kind.has_chosen_ids() || kind.write_rules().any(|rule| matches!(rule, WriteRule::KeyTaken { .. }));
        let is_as_sent = |object: &&Json| {
            Comparison::zip_members(Some(object.view()), Some(sent)).into_iter().all(|(key, actual, sent)| {
                let is_plain = sent.is_some_and(|sent| sent.as_scalar().is_some_and(|text| text != REDACTED));
                let is_kept =
                    !kind.is_rewritten(&Edit::path_of(&key)) && actual.is_some_and(|own| own.as_scalar().is_some());
                !is_plain || !is_kept || is_stored_form(&Comparison::default(), actual, sent)
            })
        };
        let date = |object: &Json| {
            let date = ["dateCreated", "createdDate"].iter().find_map(|field| object.view().at(field)?.as_str());
            date.filter(|_| !kind.has_chosen_ids())?.parse::<jiff::Timestamp>().ok().map(|date| date.as_millisecond())
        };
        let is_new = |object: &Json| date(object).is_some_and(|date| date >= self.sent_at - CLOCK_SKEW);
        Ok(match Vec::from_iter(found.iter().filter(is_as_sent))[..] {
            _ if found.is_empty() => Settled::NotSeen,
            // Made after the request had had its time, it is more likely someone else's.
            [only] if date(only).is_some_and(|date| date > self.lost_at + LAG) => Settled::Unknown,
            [only] if is_unique || is_new(only) => {
                let left = taken::of_reply(self.profile, params, Some(only.view()));
                Settled::Applied(Taken { is_unproven: !is_new(only), ..left })
            }
            _ => Settled::Unknown,
        })
    }
}

fn without(object: Json, key: &str) -> Json {
    if key.is_empty() { object } else { Edit::path_of(key).remove(object.view()) }
}

fn of_members(members: &Members, deltas: &[MemberDelta], list: &list::List) -> Settled {
    let rebased =
        Vec::from_iter(deltas.iter().map(|delta| delta::rebase(members, delta, list.members.get(&delta.key))));
    match rebased.iter().filter(|delta| matches!(delta, Rebased::AlreadySo)).count() {
        0 if rebased.iter().all(|delta| matches!(delta, Rebased::Send(_))) => Settled::NotSeen,
        0 => Settled::Unknown,
        shown => Settled::Applied(Taken { is_partial: shown < deltas.len(), ..Taken::default() }),
    }
}
