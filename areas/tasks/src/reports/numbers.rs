//! `findPhoneNumbers`.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use cordboard_registry::{Context, Failure, Field, Handler, Tap, async_trait, model, operation};
use cordboard_telephony_providers_edge::{
    GetTelephonyProvidersEdgesDidpoolsDids, GetTelephonyProvidersEdgesExtensionpools,
    GetTelephonyProvidersEdgesExtensions,
};
use serde::Deserialize;

use crate::support::api::{self, Named};
use crate::support::names::Names;
use crate::support::{USUAL_LIMIT, cell, given, keep_rows, phone};

/// No more of one pool's extensions are looked through.
const MOST_IN_A_POOL: u64 = 1_000_000;

/// Find phone numbers and extensions, who has each, and which are free.
///
/// It lists every number of the org's pools, with the person, phone, group or call route that has it.
#[operation(
    handler,
    effect = read,
    output = Vec<PhoneNumberRow>,
    all_permissions = ["telephony:extensionPool:view", "telephony:plugin:all"],
    scopes = ["telephony:readonly"]
)]
#[derive(Clone)]
pub struct FindPhoneNumbers {
    /// Only numbers that have these digits in them, in any spelling.
    #[input(aliases = ["phone"])]
    pub number: Option<String>,
    /// Only the free ones, or with `false` only those that someone has.
    pub free: Option<bool>,
    /// Only direct numbers, or only extensions.
    #[input(values = ["did", "extension"])]
    pub number_type: Option<String>,
    /// The most numbers to list. If there are more, the result is marked as partial.
    #[input(default = 10000, minimum = 1, maximum = 100000)]
    pub limit: Option<u32>,
}

/// One number or extension.
#[model]
pub struct PhoneNumberRow {
    /// The number.
    pub number: Field<String>,
    /// `did` or `extension`.
    pub number_type: Field<String>,
    /// Whether nobody has it.
    pub free: Field<bool>,
    /// What has it: a `user`, `phone`, `group` or `ivr`, which is a call route.
    pub kind: Field<String>,
    /// The name of that.
    pub name: Field<String>,
    /// Its id.
    pub id: Field<String>,
    /// The id of the number's pool.
    pub pool_id: Field<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Number {
    number: String,
    assigned: bool,
    state: String,
    owner: Named,
    owner_type: String,
    #[serde(alias = "didPool", alias = "extensionPool")]
    pool: Named,
    #[serde(skip)]
    is_extension: bool,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Pool {
    id: String,
    state: String,
    start_number: String,
    end_number: String,
}

/// The numbers so far. It has one more than the limit once there are too many.
struct Found {
    numbers: Vec<Number>,
    digits: String,
    free: Option<bool>,
    limit: usize,
}

impl Number {
    fn kind(&self) -> String {
        if self.owner_type == "IVR_CONFIG" { "ivr".into() } else { self.owner_type.to_lowercase() }
    }
}

#[async_trait]
impl Handler for FindPhoneNumbers {
    async fn run(self, context: &dyn Context) -> Result<Vec<PhoneNumberRow>, Failure> {
        let digits = match given(&self.number) {
            Some(typed) => phone::digits(&typed.to_lowercase()).map(|(_, digits)| digits).ok_or_else(|| {
                Failure::refused(format!("number is \"{typed}\"; give three or more digits, such as 555 0100"))
            })?,
            None => String::new(),
        };
        let limit = self.limit.unwrap_or(USUAL_LIMIT) as usize;
        let mut found = Found { numbers: Vec::new(), digits, free: self.free, limit };
        let wants = |kind| given(&self.number_type).is_none_or(|wanted| wanted == kind);
        let dids = if wants("did") { found.read_dids(context).await } else { Ok(()) };
        let extensions = if wants("extension") { found.read_extensions(context).await } else { Ok(()) };
        let mut numbers = keep_rows(context, found.numbers, dids.and(extensions))?;
        if numbers.len() > limit {
            numbers.truncate(limit);
            context.fall_short(&format!("these are the first {limit}; raise limit or narrow the search"));
        }
        let (mut names, mut owners) = (Names::default(), BTreeMap::<String, BTreeSet<String>>::new());
        for number in numbers.iter().filter(|number| !number.owner_type.is_empty()) {
            names.insert(number.owner.clone());
            owners.entry(number.kind()).or_default().insert(number.owner.id.clone());
        }
        for (kind, ids) in &owners {
            names.learn(context, kind, ids).await?;
        }
        let row = |number: &Number| PhoneNumberRow {
            number: cell(&number.number),
            number_type: cell(if number.is_extension { "extension" } else { "did" }),
            free: (!number.assigned).into(),
            kind: cell(number.kind()),
            name: names.cell(&number.owner.id),
            id: cell(&number.owner.id),
            pool_id: cell(&number.pool.id),
            ..PhoneNumberRow::default()
        };
        Ok(numbers.iter().map(row).collect())
    }
}

impl Found {
    fn has_room(&self) -> bool {
        self.numbers.len() <= self.limit
    }

    /// The zeros that are dialled before a national or an international number are no part of it.
    fn did_digits(&self) -> &str {
        if self.digits.len() > phone::LONGEST_EXTENSION { self.digits.trim_start_matches('0') } else { &self.digits }
    }

    fn offer(&mut self, number: Number) {
        let digits = if number.is_extension { &self.digits } else { self.did_digits() };
        if self.has_room() && number.number.contains(digits) && self.free != Some(number.assigned) {
            self.numbers.push(number);
        }
    }

    async fn read_dids(&mut self, context: &dyn Context) -> Result<(), Failure> {
        let which = if self.free == Some(true) { "UNASSIGNED" } else { "ASSIGNED_AND_UNASSIGNED" };
        let digits = Some(self.did_digits().to_owned()).filter(|digits| !digits.is_empty());
        let request = GetTelephonyProvidersEdgesDidpoolsDids::new(which).tap(|request| request.number_match = digits);
        let mut listed = api::pages(context, request)?;
        while self.has_room()
            && let Some(item) = listed.try_next().await?
        {
            self.offer(api::decode(&item)?);
        }
        Ok(())
    }

    /// The platform lists only those in use, so the free ones are the rest of each pool.
    async fn read_extensions(&mut self, context: &dyn Context) -> Result<(), Failure> {
        let mut used = api::all::<Number>(context, GetTelephonyProvidersEdgesExtensions::new()).await?;
        used.retain(|number| number.state != "deleted" && !number.owner.id.is_empty());
        used.sort_by(|left, right| (left.number.len(), &left.number).cmp(&(right.number.len(), &right.number)));
        let taken: HashSet<String> = used.iter().map(|number| number.number.clone()).collect();
        used.into_iter().for_each(|number| self.offer(Number { assigned: true, is_extension: true, ..number }));
        if self.free == Some(false) {
            return Ok(());
        }
        for pool in api::all::<Pool>(context, GetTelephonyProvidersEdgesExtensionpools::new()).await? {
            let ends = pool.start_number.parse::<u64>().ok().zip(pool.end_number.parse::<u64>().ok());
            let Some((first, last)) = ends.filter(|_| pool.state != "deleted") else { continue };
            if last.saturating_sub(first) >= MOST_IN_A_POOL {
                context.fall_short(&format!("only the first {MOST_IN_A_POOL} extensions from {first} were looked at"));
            }
            for number in (first..=last).take(MOST_IN_A_POOL as usize) {
                let number = format!("{number:0width$}", width = pool.start_number.len());
                if !taken.contains(&number) {
                    let pool = Named { id: pool.id.clone(), ..Named::default() };
                    self.offer(Number { number, pool, is_extension: true, ..Number::default() });
                }
            }
        }
        Ok(())
    }
}
