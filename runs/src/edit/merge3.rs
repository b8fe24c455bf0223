//! The three-way merge: our change of an object, made to the object as others have left it.

use cordboard_executor::{Error, ErrorKind};
use cordboard_registry::{Comparison, FieldPath, Json, JsonKind, JsonRef, ObjectView, Remedy, Step};

use crate::plan::{Edit, secret};

/// What tells a list's item from the others: the first of these sets of fields that it has any of.
const IDENTITIES: [&[&str]; 3] = [&["id"], &["key"], &["name", "type", "mediaType", "language"]];
const LONGEST_SHOWN: usize = 80;

type Side<'v> = Option<JsonRef<'v>>;

/// An object with our change in it.
pub struct Merged {
    /// Where there is a conflict, it has our value.
    pub object: Json,
    /// The fields that we change, and that others have changed in another way.
    pub conflicts: Vec<FieldPath>,
}

impl Merged {
    /// `theirs` is the object that was merged into, without its secrets. `event` is what they changed it after.
    pub fn unless_in_conflict(self, theirs: &Json, event: &str) -> Result<Json, Error> {
        if self.conflicts.is_empty() {
            return Ok(self.object);
        }
        let cause = format!("someone has changed {} since {event}", self.conflicts_in_words(theirs));
        Err(Error::new(ErrorKind::Conflict, cause).with_remedy(Remedy::PlanAgain))
    }

    /// Such as `title (now "Lead")`.
    pub fn conflicts_in_words(&self, theirs: &Json) -> String {
        let in_words = |field: &FieldPath| {
            let is_in_a_list = field.steps().iter().any(|step| matches!(step, Step::Index(_)));
            let now = field.pick(theirs.view()).filter(|now| now.text().len() <= LONGEST_SHOWN && !is_in_a_list);
            let name = if field.steps().is_empty() { "it".to_owned() } else { field.to_string() };
            now.map_or(name.clone(), |now| format!("{name} (now {})", now.view().compact()))
        };
        Vec::from_iter(self.conflicts.iter().map(in_words)).join(", ")
    }
}

/// Our change of some members of an object.
pub struct OurChange<'a> {
    pub before: &'a Json,
    pub after: &'a Json,
    /// As [`Edit::fields`].
    pub fields: &'a [String],
    /// Whether `before` is what was sent to the platform, which may have stored it trimmed or in another order.
    pub is_as_sent: bool,
}

impl OurChange<'_> {
    pub fn onto(&self, view: &ObjectView, theirs: &Json) -> Merged {
        let (before, after) = (secret::reveal_from(self.before, theirs), secret::reveal_from(self.after, theirs));
        let mut merge = Merge { conflicts: Vec::new(), is_as_sent: self.is_as_sent };
        let mut object = theirs.clone();
        for key in self.fields {
            let path = Edit::path_of(key);
            let (base, ours) = (path.get(before.view()), path.get(after.view()));
            let comparison = view.comparison().at(&path);
            let merged = match view.unreadable.contains(key) && !comparison.same(base, ours) {
                true => ours.map(JsonRef::to_owned),
                false => merge.value(&comparison, &path, base, ours, path.get(theirs.view())),
            };
            object = match merged {
                Some(value) => path.set(object.view(), &value).unwrap_or(object),
                None => path.remove(object.view()),
            };
        }
        Merged { object, conflicts: merge.conflicts }
    }
}

/// Whether `actual` is what the platform may make of `sent`: trimmed, in small letters, reordered, or with more fields.
pub fn is_stored_form(comparison: &Comparison<'_>, actual: Side<'_>, sent: Side<'_>) -> bool {
    if comparison.contains(actual, sent) {
        return true;
    }
    let Some((actual, sent)) = actual.zip(sent) else { return false };
    if let Some((actual, sent)) = actual.as_str().zip(sent.as_str()) {
        return actual == sent.trim() || actual == sent.trim().to_lowercase();
    }
    if let Some((mut actual, sent)) = actual.items().zip(sent.items()) {
        let of_items = child(comparison, Step::Each);
        let has_as_many = actual.len() == sent.len();
        let mut take = |item: JsonRef<'_>| {
            let place = actual.iter().position(|own| is_stored_form(&of_items, Some(*own), Some(item)));
            place.map(|place| actual.remove(place)).is_some()
        };
        return has_as_many && sent.into_iter().all(&mut take);
    }
    sent.members().filter(|members| !members.is_empty()).is_some_and(|members| {
        members.into_iter().all(|(key, value)| {
            is_stored_form(&child(comparison, Step::Key(key.to_string())), actual.member(&key), Some(value))
        })
    })
}

fn child<'a>(comparison: &Comparison<'a>, step: Step) -> Comparison<'a> {
    comparison.at(&FieldPath::default().join(step))
}

struct Merge {
    conflicts: Vec<FieldPath>,
    is_as_sent: bool,
}

fn kind(side: Side<'_>) -> Option<JsonKind> {
    side.filter(|_| !Comparison::is_blank(side)).map(JsonRef::kind)
}

impl Merge {
    fn value(
        &mut self,
        comparison: &Comparison<'_>,
        path: &FieldPath,
        base: Side<'_>,
        ours: Side<'_>,
        theirs: Side<'_>,
    ) -> Option<Json> {
        let own = |side: Side<'_>| side.map(JsonRef::to_owned);
        if comparison.same(base, ours) || comparison.same(theirs, ours) {
            return own(theirs);
        }
        if comparison.same(base, theirs) {
            return own(ours);
        }
        let [base_id, our_id, their_id] = [base, ours, theirs].map(|side| side?.at("id").map(JsonRef::text));
        let merged = match [base, ours, theirs].map(kind) {
            // Another id is another object, whatever else each side knows of it.
            _ if base_id != our_id && their_id.is_some() && their_id == our_id => Some(own(theirs)),
            _ if base_id != our_id && their_id.is_some() && their_id == base_id => Some(own(ours)),
            _ if base_id != our_id || (base_id.is_some() && their_id != base_id) => None,
            [Some(JsonKind::Object) | None, Some(JsonKind::Object) | None, Some(JsonKind::Object)] => {
                Some(self.members(comparison, path, base, ours, theirs))
            }
            [Some(JsonKind::Array), Some(JsonKind::Array) | None, Some(JsonKind::Array)] => {
                let [base, ours, theirs] = [base, ours, theirs].map(|side| side?.items());
                let [base, ours, theirs] = [base, ours, theirs].map(Option::unwrap_or_default);
                self.items(comparison, path, &base, &ours, &theirs).map(|items| Some(items.into()))
            }
            _ if self.is_as_sent && is_stored_form(comparison, theirs, base) => Some(own(ours)),
            _ if is_stored_form(comparison, theirs, ours) => Some(own(theirs)),
            _ => None,
        };
        merged.unwrap_or_else(|| {
            self.conflicts.push(path.clone());
            own(ours)
        })
    }

    fn members(
        &mut self,
        comparison: &Comparison<'_>,
        path: &FieldPath,
        base: Side<'_>,
        ours: Side<'_>,
        theirs: Side<'_>,
    ) -> Option<Json> {
        let mut keys: Vec<String> = Comparison::zip_members(theirs, ours).iter().map(|row| row.0.to_string()).collect();
        for (key, _) in base.and_then(JsonRef::members).unwrap_or_default() {
            keys.extend((!keys.iter().any(|known| *known == key)).then(|| key.to_string()));
        }
        let members: Vec<(String, Json)> = keys
            .into_iter()
            .filter_map(|key| {
                let [base, ours, theirs] = [base, ours, theirs].map(|side| side?.member(&key));
                let step = Step::Key(key.clone());
                let inner = child(comparison, step.clone());
                let value = self.value(&inner, &path.join(step), base, ours, theirs)?;
                Some((key, value))
            })
            .collect();
        if members.is_empty() && kind(ours).is_none() {
            return ours.map(JsonRef::to_owned);
        }
        Some(Json::object(members))
    }

    /// Items are matched by identity. `None` if both sides change which items there are, or their order.
    fn items(
        &mut self,
        comparison: &Comparison<'_>,
        path: &FieldPath,
        base: &[JsonRef<'_>],
        ours: &[JsonRef<'_>],
        theirs: &[JsonRef<'_>],
    ) -> Option<Vec<Json>> {
        let of_items = child(comparison, Step::Each);
        let (in_ours, in_theirs) = (pair(&of_items, base, ours, false), pair(&of_items, base, theirs, self.is_as_sent));
        let has_the_same = |places: &[Option<usize>], list: &[JsonRef<'_>]| {
            list.len() == base.len() && places.iter().all(Option::is_some)
        };
        let is_reordered = |places: &[Option<usize>]| !comparison.is_set() && !places.iter().flatten().is_sorted();
        let is_order_ours = has_the_same(&in_theirs, theirs) && (self.is_as_sent || !is_reordered(&in_theirs));
        if !is_order_ours
            && (is_reordered(&in_ours) || !has_the_same(&in_ours, ours) && !has_the_same(&in_theirs, theirs))
        {
            return None;
        }
        let mut merged: Vec<Option<Json>> = Vec::new();
        for (index, item) in base.iter().enumerate() {
            let (our_item, their_item) = (in_ours[index].map(|at| ours[at]), in_theirs[index].map(|at| theirs[at]));
            let is_kept = |other: Side<'_>, is_as_sent: bool| match is_as_sent {
                true => is_stored_form(&of_items, other, Some(*item)),
                false => of_items.contains(other, Some(*item)),
            };
            merged.push(match (our_item, their_item) {
                (Some(_), Some(_)) => {
                    self.value(&of_items, &path.join(Step::Index(index)), Some(*item), our_item, their_item)
                }
                (None, Some(_)) if !is_kept(their_item, self.is_as_sent) => return None,
                (Some(_), None) if !is_kept(our_item, false) => return None,
                _ => None,
            });
        }
        let in_order = |list: &[JsonRef<'_>], places: &[Option<usize>]| -> Vec<Json> {
            let item = |(at, item): (usize, &JsonRef<'_>)| match places.iter().position(|place| *place == Some(at)) {
                Some(index) => merged[index].clone(),
                None => Some((*item).to_owned()),
            };
            list.iter().enumerate().filter_map(item).collect()
        };
        if is_order_ours {
            return Some(in_order(ours, &in_ours));
        }
        let added = ours.iter().enumerate().filter(|(at, _)| !in_ours.contains(&Some(*at)));
        Some(in_order(theirs, &in_theirs).into_iter().chain(added.map(|(_, item)| (*item).to_owned())).collect())
    }
}

/// Whether two lists have the same items in the same places, whatever has changed within them.
pub fn has_the_same_items(comparison: &Comparison<'_>, old: &[JsonRef<'_>], new: &[JsonRef<'_>]) -> bool {
    old.len() == new.len() && pair(comparison, old, new, false).into_iter().eq((0..old.len()).map(Some))
}

fn identity(item: JsonRef<'_>) -> Option<Vec<Option<String>>> {
    let values = |fields: &[&str]| Vec::from_iter(fields.iter().map(|field| Some(item.at(field)?.text().to_owned())));
    let known = IDENTITIES.into_iter().map(values).find(|values| values.iter().any(Option::is_some));
    (item.kind() == JsonKind::Object).then(|| known.unwrap_or_default())
}

/// Where `other` has each item of `base`: an equal item, else the only one left with its identity, else the one in its
/// place.
fn pair(
    comparison: &Comparison<'_>,
    base: &[JsonRef<'_>],
    other: &[JsonRef<'_>],
    is_as_sent: bool,
) -> Vec<Option<usize>> {
    let mut places: Vec<Option<usize>> = vec![None; base.len()];
    let mut is_taken = vec![false; other.len()];
    for is_exact in [true, false] {
        for (place, item) in places.iter_mut().zip(base).filter(|(place, _)| place.is_none()) {
            let is_equal = |own: Side<'_>| match is_exact {
                true => comparison.same(own, Some(*item)),
                false => {
                    comparison.contains(own, Some(*item)) || is_as_sent && is_stored_form(comparison, own, Some(*item))
                }
            };
            *place = (0..other.len()).find(|at| !is_taken[*at] && is_equal(Some(other[*at])));
            place.iter().for_each(|at| is_taken[*at] = true);
        }
    }
    let unpaired: Vec<_> = (0..base.len()).filter(|index| places[*index].is_none()).collect();
    let free: Vec<_> = (0..other.len()).filter(|at| !is_taken[*at]).map(|at| (at, identity(other[at]))).collect();
    for &index in &unpaired {
        let Some(own) = identity(base[index]) else { continue };
        let alike = Vec::from_iter(free.iter().filter(|(_, other)| other.as_ref() == Some(&own)).map(|(at, _)| *at));
        let rivals = unpaired.iter().filter(|rival| identity(base[**rival]).as_ref() == Some(&own)).count();
        places[index] = match alike[..] {
            [only] if rivals == 1 => Some(only),
            _ => Some(index).filter(|index| base.len() == other.len() && alike.contains(index)),
        };
    }
    places
}
