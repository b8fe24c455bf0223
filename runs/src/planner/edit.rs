//! Plans an edit.

use cordboard_executor::{Error, ErrorKind};
use cordboard_registry::{Comparison, FieldPath, Json, ObjectView, Params, WriteProfile};

use super::row::RowPlanner;
use crate::edit::body::{self, Clearing};
use crate::edit::merge;
use crate::edit::merge3::OurChange;
use crate::edit::requests::{self, Draft, check_not_redacted};
use crate::plan::{Edit, Intent, Step};
use crate::sync::lock;
use crate::{create, describe, read};

/// What a write's body means.
#[derive(Clone, Copy)]
pub enum Given<'a> {
    /// Some fields, to merge into the object. The paths are those of cells that edit one item of a list.
    Cells(&'a [FieldPath]),
    /// Fields that were `original` when someone began to edit them. The paths are of those that were not known.
    Edited { original: &'a Json, unknown: &'a [FieldPath] },
    /// A handler's request, which means what it would to the platform.
    Request,
}

impl RowPlanner {
    /// The result is the object as the edit would leave it.
    pub async fn edit(
        &self,
        profile: &WriteProfile,
        view: &ObjectView,
        params: &Params,
        given: Given<'_>,
    ) -> Result<Json, Error> {
        let cells = params.get("body").cloned().unwrap_or_else(|| Json::object::<&str>([]));
        let (address, is_request) = (view.address(params), matches!(given, Given::Request));
        let is_cells = matches!(given, Given::Cells(_));
        if self.planner.is_new(&address) {
            return self.edit_new(profile, view, params, body::without_version(view, cells));
        }
        let current = match self.planner.object(view, params).await {
            Ok(current) => current,
            // A handler's PUT may be what creates its object.
            Err(error) if read::is_unreadable(&error) && (is_request || self.planner.may_replace && is_cells) => {
                check_not_redacted(&cells, None)?;
                self.push(describe::unread(profile, params, error.message()), profile);
                return Ok(cells);
            }
            Err(error) if error.kind() == ErrorKind::NotSignedIn => return Err(error),
            Err(error) => return Err(error.during("cannot read the object first")),
        };
        let wanted = match given {
            Given::Request => merge::applied(&profile.write, &current, &cells),
            Given::Cells(item_paths) => {
                let cells = merge::with_whole_lists(cells.view(), Some(current.view()), item_paths, 1);
                check_references(&current, &cells)?;
                merge::applied(&profile.write, &current, &merge::body(&profile.write, &current, Some(&cells)))
            }
            Given::Edited { original, unknown } => edited(view, &current, original, unknown, &cells)?,
        };
        if !is_request && !body::changed_fields(view, &current, &wanted).is_empty() {
            check_version(view, &current, &wanted)?;
        }
        self.edit_to(profile, view, params, &current, wanted).await
    }

    /// Plans the step from `current` to `wanted`, unless they are the same.
    pub async fn edit_to(
        &self,
        profile: &WriteProfile,
        view: &ObjectView,
        params: &Params,
        current: &Json,
        mut wanted: Json,
    ) -> Result<Json, Error> {
        let (write, address) = (&*profile.write, view.address(params));
        if self.planner.is_new(&address) {
            let fields = body::changed_fields(view, current, &wanted);
            let cells = Json::object(fields.iter().map(|key| (key, Edit::path_of(key).pick(wanted.view()).into())));
            return self.edit_new(profile, view, params, cells);
        }
        if body::changed_fields(view, current, &wanted).is_empty() {
            lock(&self.sent)
                .get_or_insert_with(|| params.clone().with("body", merge::body(write, current, params.get("body"))));
            self.remember(address, current, &[]);
            return Ok(current.clone());
        }
        self.planner.client.permits(write, write.effect_of(params))?;
        wanted = create::fill_references(&self.planner.client, profile, Some(current), wanted).await?;
        let fields = body::changed_fields(view, current, &wanted);
        let body = body::of(write, current, &wanted, &fields, Clearing::Null);
        let requests = Draft { write, view, current, body: &body, may_replace: self.planner.may_replace }.requests()?;
        let sent_fields = requests::together(&requests);
        lock(&self.sent).get_or_insert_with(|| params.clone().with("body", sent_fields));
        let expected = merge::applied(write, current, &body);
        self.remember(address, &expected, &fields);
        let mut step = describe::edit(profile, view, params, (current, &wanted), fields);
        if let Intent::Edit(edit) = &mut step.intent {
            edit.before = Edit::part(&edit.before, &edit.fields);
        }
        self.push(Step { extra_requests: requests.len() - 1, ..step }, profile);
        Ok(expected)
    }

    /// What the platform will give a new object is not known, so there is nothing to compare with.
    fn edit_new(&self, profile: &WriteProfile, view: &ObjectView, params: &Params, cells: Json) -> Result<Json, Error> {
        check_not_redacted(&cells, None)?;
        let params = params.clone().with("body", cells.clone());
        let expected = {
            let mut known = lock(&self.planner.known);
            let object = known.expected.entry(view.address(&params)).or_default();
            let edited = merge::overlay(&object.take().unwrap_or_default(), &cells);
            object.insert(edited).clone()
        };
        if !Comparison::is_blank(Some(cells.view())) {
            self.push(Step { intent: Intent::EditNew, ..describe::call(profile, &params) }, profile);
        }
        Ok(expected)
    }

    fn remember(&self, address: String, object: &Json, fields: &[String]) {
        let mut known = lock(&self.planner.known);
        if self.recurs {
            known.expected.insert(address.clone(), Some(object.clone()));
        }
        if !fields.is_empty() {
            known.edited.entry(address).or_default().extend_from_slice(fields);
        }
    }
}

fn check_references(current: &Json, cells: &Json) -> Result<(), Error> {
    match merge::renamed_reference(current.view(), cells.view()) {
        Some(field) => {
            Err(Error::refused(format!("{field} is chosen by its id, so a new name alone would change nothing")))
        }
        None => Ok(()),
    }
}

fn check_version(view: &ObjectView, current: &Json, wanted: &Json) -> Result<(), Error> {
    for field in ObjectView::version_fields(&view.shape) {
        let (Some(given), Some(now)) = (field.pick(wanted.view()), field.pick(current.view())) else { continue };
        if !Comparison::default().same(Some(given.view()), Some(now.view())) {
            let cause = format!(
                "the object has changed since the sheet was made: its version is {now}, and the sheet says {given}. \
                 Export it again, or leave out the {field} column to overwrite it"
            );
            return Err(Error::new(ErrorKind::Conflict, cause));
        }
    }
    Ok(())
}

/// The object with only those changes that someone made to their copy of it.
fn edited(
    view: &ObjectView,
    current: &Json,
    original: &Json,
    unknown: &[FieldPath],
    cells: &Json,
) -> Result<Json, Error> {
    let known = |original: Json, path: &FieldPath| {
        path.set(original.view(), &path.pick(current.view()).into()).unwrap_or(original)
    };
    let (before, after) = (unknown.iter().fold(original.clone(), known), cells);
    check_references(&before, after)?;
    let fields = Vec::from_iter(view.changed_fields(&before, after).iter().map(Edit::key_of));
    let merged = OurChange { before: &before, after, fields: &fields, is_as_sent: false }.onto(view, current);
    merged.unless_in_conflict(&view.redact(current), "your copy was made")
}
