//! `setUserSkills`.

use std::collections::HashMap;

use cordboard_registry::{Context, Decimal, Failure, Field, Handler, Open, Payload, async_trait, model, operation};
use cordboard_routing::{DeleteUserRoutingskill, GetRoutingSkills, PatchUserRoutingskillsBulk};
use cordboard_users::GetUser;

use super::lists;
use super::user::{self, ABILITIES_IN_A_CALL, Ability, User, abilities_body};
use crate::support::writes::Outcome;
use crate::support::{api, cell, given};

const FIRST_PROFICIENCY: f64 = 1.0;

/// Add, remove or replace a user's skills.
///
/// The listed skills are added or given their new proficiency, and the user's others stay as they are.
#[operation(
    handler,
    effect = write,
    effect_when(param = "remove", effect = delete),
    output = Vec<SkillRow>,
    all_permissions = ["directory:user:view", "routing:skill:assign", "routing:skill:view"],
    scopes = ["routing:readonly", "users"]
)]
#[derive(Clone)]
pub struct SetUserSkills {
    /// Whose skills to change.
    #[input(lookup(route = "/api/v2/users/search", search, states = ["active", "inactive"]))]
    pub user_id: String,
    /// Names with a proficiency from 0 to 5, such as `Billing:5, Spanish:3`. With no proficiency, a new skill gets 1.
    /// A blank changes nothing.
    pub skills: Option<String>,
    /// Take the listed skills away instead. `*` lists them all.
    #[input(default = false)]
    pub remove: Option<bool>,
    /// Also take away every skill that is not listed.
    #[input(default = false)]
    pub replace: Option<bool>,
    /// The list as it was exported, which a sheet fills in. Only the skills that differ from it are changed, and one
    /// that someone else has changed since is a conflict.
    pub original_skills: Option<String>,
}

/// One skill that was listed or taken away.
#[model]
pub struct SkillRow {
    /// The user's name.
    pub user_name: Field<String>,
    /// The skill's name.
    pub skill_name: Field<String>,
    /// The proficiency before, if the user had the skill.
    pub before: Field<Decimal>,
    /// The proficiency after, if the user has the skill.
    pub after: Field<Decimal>,
    /// What became of it.
    pub outcome: Field<Open<Outcome>>,
    /// Why, where it was not done.
    pub note: Field<String>,
    /// The user's id.
    pub user_id: Field<String>,
    /// The skill's id.
    pub skill_id: Field<String>,
}

struct Change {
    skill: Ability,
    before: Option<f64>,
    after: Option<f64>,
}

#[async_trait]
impl Handler for SetUserSkills {
    async fn run(self, context: &dyn Context) -> Result<Vec<SkillRow>, Failure> {
        if self.remove == Some(true) && self.replace == Some(true) {
            return Err(Failure::refused("remove and replace contradict each other; give one"));
        }
        if self.skills.is_none() && self.original_skills.is_some() {
            return Ok(Vec::new());
        }
        let Some(list) = given(&self.skills) else {
            context.warn("no skills are listed, so nothing changes; to take them all away, give skills=* remove=true");
            return Ok(Vec::new());
        };
        let user = match user::by_ids(context, std::slice::from_ref(&self.user_id)).await?.remove(&self.user_id) {
            Some(user) => user,
            // Its error says why the list lacks them.
            None => api::get::<User>(context, GetUser::new(&self.user_id)).await?,
        };
        let changes = self.changes(context, list).await?;
        let outcomes = self.write(context, &changes).await?;
        context.progress(changes.len() as u64, Some(changes.len() as u64));

        let row = |Change { skill, before, after }| SkillRow {
            user_name: cell(&user.name),
            skill_name: cell(skill.name),
            before: number_cell(before),
            after: number_cell(after),
            outcome: Field::Value(outcomes.get(&skill.id).cloned().unwrap_or_else(|| Outcome::Unchanged.into())),
            user_id: cell(&user.id),
            skill_id: cell(skill.id),
            ..SkillRow::default()
        };
        Ok(changes.into_iter().map(row).collect())
    }
}

/// Leaves as it is now each skill that the list has as it was exported.
fn keep_edits(changes: &mut [Change], original: &str, known: &[Ability]) -> Result<(), Failure> {
    let conflict = |what: String| Failure::conflict(format!("someone has changed the skills since the export: {what}"));
    let exported = lists::read(original, known).map_err(conflict)?;
    let shown = |proficiency: Option<f64>| proficiency.map_or("absent".into(), |number| number.to_string());
    for Change { skill, before, after } in changes {
        let was = exported.iter().find(|entry| entry.skill.id == skill.id).and_then(|entry| entry.proficiency);
        if *after == was {
            *after = *before;
        } else if *before != was && before != after {
            return Err(conflict(format!("{} was {} and is now {}", skill.name, shown(was), shown(*before))));
        }
    }
    Ok(())
}

/// 5, and not 5.0.
fn number_cell(number: Option<f64>) -> Field<Decimal> {
    let decimal =
        |number: f64| if number.fract() == 0.0 { Some((number as i64).into()) } else { Decimal::from_f64(number) };
    number.and_then(decimal).map_or(Field::Null, Field::Value)
}

impl SetUserSkills {
    async fn changes(&self, context: &dyn Context, list: &str) -> Result<Vec<Change>, Failure> {
        let (held, removes) = (user::skills(context, &self.user_id).await?, self.remove == Some(true));
        let removal = |skill: &Ability| Change { skill: skill.clone(), before: Some(skill.proficiency), after: None };
        if removes && list == "*" {
            return Ok(held.iter().map(removal).collect());
        }
        // The org's list may run to many pages, and most rows of an edited export name only what the user has.
        let mut known = held.clone();
        let original = self.original_skills.as_deref().filter(|_| !removes);
        if original.into_iter().chain([list]).any(|list| lists::read(list, &held).is_err()) {
            let all: Vec<Ability> = api::all(context, GetRoutingSkills::new()).await?;
            let is_new = |skill: &Ability| skill.state != "deleted" && held.iter().all(|own| own.id != skill.id);
            known.extend(all.into_iter().filter(is_new));
        }
        let entries = lists::read(list, &known).map_err(|problem| Failure::refused(format!("skills: {problem}")))?;
        if entries.is_empty() {
            return Err(Failure::refused("skills names no skill; write it like Billing:5, Spanish:3"));
        }
        let listed = entries.iter().map(|entry| {
            let before = held.iter().find(|own| own.id == entry.skill.id).map(|own| own.proficiency);
            let after = (!removes).then(|| entry.proficiency.or(before).unwrap_or(FIRST_PROFICIENCY));
            Change { skill: entry.skill.clone(), before, after }
        });
        let is_dropped =
            |own: &&Ability| self.replace == Some(true) && entries.iter().all(|entry| entry.skill.id != own.id);
        let mut changes: Vec<Change> = listed.chain(held.iter().filter(is_dropped).map(removal)).collect();
        original.map_or(Ok(()), |original| keep_edits(&mut changes, original, &known))?;
        Ok(changes)
    }

    /// The outcome of each skill that changes, by its id.
    async fn write(
        &self,
        context: &dyn Context,
        changes: &[Change],
    ) -> Result<HashMap<String, Open<Outcome>>, Failure> {
        let as_kept = |change: &Change| Some(Ability { proficiency: change.after?, ..change.skill.clone() });
        let changed = Vec::from_iter(changes.iter().filter(|change| change.before != change.after));
        let (lost, set): (Vec<&Change>, Vec<&Change>) = changed.iter().partition(|change| change.after.is_none());
        let mut outcomes = HashMap::new();
        let mut note = |changes: &[&Change]| {
            outcomes.extend(changes.iter().map(|change| (change.skill.id.clone(), Outcome::of_last_write(context))));
        };
        // Not one PUT of the whole list, which would wipe a skill that someone has added and reads do not show yet.
        for change in lost {
            api::send(context, DeleteUserRoutingskill::new(&self.user_id, &change.skill.id)).await?;
            note(&[change]);
        }
        for batch in set.chunks(ABILITIES_IN_A_CALL) {
            let body = abilities_body(&Vec::from_iter(batch.iter().copied().filter_map(as_kept)));
            api::send(context, PatchUserRoutingskillsBulk::new(&self.user_id, Payload::raw(body))).await?;
            note(batch);
        }
        Ok(outcomes)
    }
}
