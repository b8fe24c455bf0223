//! What can be declared about a kind.

use serde::Serialize;

use crate::WriteRule;

type Text = &'static str;
type Texts = &'static [&'static str];

/// Declares what routes do not show about kinds of object. A kind's facts may be spread over several
/// declarations, and over several crates. The variants of [`Fact`], [`Role`] and [`WriteRule`] are in scope.
///
/// ```
/// cordboard_registry::kinds! {
///     "kiosk" => [
///         Route("/api/v2/kiosks"),
///         Key(&["serialNumber"]),
///         Deleted { field: "state", value: "scrapped" },
///         Writes(&[Fixed(&["serialNumber"]), Alone("state")]),
///     ],
///     "user" => [Fields(&["Kiosk.attendantId"])],
/// }
/// # assert!(cordboard_registry::Registry::linked()?.kinds().get("kiosk")?.is_deleted(
/// #     cordboard_registry::JsonRef::parse(r#"{"state": "scrapped"}"#)?
/// # ));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[macro_export]
macro_rules! kinds {
    ($($name:literal => [$($fact:expr),* $(,)?]),* $(,)?) => {
        const _: () = {
            #[allow(unused_imports)]
            use $crate::{Fact::*, Role::*, WriteRule::*};
            static KINDS: &[(&str, &[$crate::Fact])] = &[$(($name, &[$($fact),*])),*];
            $crate::__private::inventory::submit! {
                $crate::__private::KindDeclarations { module: module_path!(), kinds: || KINDS }
            }
        };
    };
}

/// One use of `kinds!`.
#[derive(Debug)]
#[allow(missing_docs)]
pub struct KindDeclarations {
    pub module: Text,
    pub kinds: fn() -> &'static [(Text, &'static [Fact])],
}

inventory::collect!(KindDeclarations);

/// What an operation does for its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Role {
    /// Lists objects.
    List,
    /// Reads one.
    Get,
    /// Makes one.
    Create,
    /// Changes one, by PUT or PATCH.
    Update,
    /// Deletes one.
    Delete,
}

/// Something about a kind that its routes do not show.
///
/// A field is a [`FieldPath`](crate::FieldPath) in the object. A query is `a=1&b=2`, not percent-encoded. In a
/// pattern, `*` at either end stands for any text, and `\*` is a lone star.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Fact {
    /// The collection's route, which gives the kind at that route this name.
    Route(Text),
    /// The route of the organisation's one object of this kind, such as its routing settings.
    Singleton(Text),
    /// An operation that is not where it usually is, as `METHOD route`.
    Operation(Role, Text),
    /// The walks that together show every object. Each is a query for the kind's list, or another list's route.
    Lists(Texts),
    /// The query without which an object is not whole. A list gets the part of it that it takes.
    ReadWith(Text),
    /// A POST search that finds objects by name or email, and the states that it must ask for.
    Search { route: Text, states: Texts },
    /// The list's `total` may be more than it gives.
    RoughTotal,
    /// Fields that lists leave out or get wrong, so only a read by id counts.
    NotInLists(Texts),
    /// Objects in the list that do not count as this kind.
    Skip { field: Text, patterns: Texts },

    /// The field that holds the id, where users choose it. Such an id is never taken for a name.
    ChosenId(Text),
    /// The field that people call an object by, if it is not `name`, `displayName` or `title`.
    NameField(Text),
    /// The fields that identify an object in any organisation. Without this it is the name.
    Key(Texts),
    /// Its objects are records, such as calls or contacts. They are no configuration, and are not looked up by name.
    Activity,
    /// How to tell a deleted object that is still served.
    Deleted { field: Text, value: Text },
    /// The query with which the list and the get serve deleted objects.
    ShowDeleted(Text),
    /// Patterns of ids that no list has, and that are shown as they are.
    SystemIds(Texts),
    /// Objects that come with the organisation or with their parent. They are never created or deleted.
    BuiltIn { field: Text, patterns: Texts, editable: bool },

    /// The fields and parameters that refer to this kind. Without any, it is those named after the kind.
    ///
    /// | Entry | Matches |
    /// |---|---|
    /// | `queue` | `queueId`, `queueIds`, `queue.id`, and `queue` or `queues` where they hold objects with ids |
    /// | `*Queue` | The same at the end of a longer name, such as `backupQueueId` |
    /// | `Queue` | A field whose type is this model |
    /// | `Site.location`, `putUserRoles.body` | One model's field, or one operation's parameter |
    /// | `.manager` | That field of any model |
    /// | `/api/v2/teams/{teamId}/members` | The id that follows this route in a path, and `id` or `ids` in its query |
    Fields(Texts),
    /// Fields that take only objects whose `field` has one of these values, which settles equal names.
    FieldsAccepting { fields: Texts, field: Text, values: Texts },
    /// Fields that refer to this kind when the field or parameter `by` has this value.
    TypedFields { fields: Texts, by: Text, value: Text },
    /// Fields that would match, and refer to something else.
    NotFields(Texts),
    /// Fields of this kind that hold the name, not the id, of another kind's object.
    NamesOf { kind: Text, fields: Texts },

    /// A part of the object that has its own route.
    Part { name: Text, route: Text },
    /// A GET route that lists the objects of `kind` of which this one, `{id}`, is a member. `items` is where a reply with
    /// no pages has them. Where one's field `through` is empty, all its members are direct.
    MemberOf { kind: Text, list: Text, items: Option<Text>, through: Option<Text> },
    /// What goes when this one, `{id}`, is deleted, and has no list below its route. The GET route `list` gives those
    /// objects, or has their number in the field `count`.
    Holds { noun: Text, list: Text, count: Option<Text> },
    /// Objects that lose this one when it is deleted. The GET route `list` gives all that could, and `held` is their field
    /// that lists what they have, or a route with `{id}` that does.
    GivenTo { noun: Text, list: Text, held: Text },
    /// A call that changes up to `most` members. `items` is the list in its params, and `failures` the ids in its
    /// reply of those that it did not change.
    Bulk { call: Text, items: Text, most: usize, failures: Option<Text> },
    /// Removing a member of the `list` removes those members of another list that `same` picks, as removing a role
    /// removes its grant in each division. `added_by` is the call that adds one of those. Each entry of `same` gives
    /// one of that call's parameters or key fields, from a parameter or key field of the removal: `role.id=id`.
    RemovesToo { list: Text, added_by: Text, same: Texts },
    /// The word for this kind in the route that moves objects between divisions.
    DivisionType(Text),

    /// Fields that only the platform sets, beyond the read-only ones, the version, and who changed it when.
    ServerOwned(Texts),
    /// Fields that may be read back otherwise than they were written: rounded, expanded or given defaults.
    Rewritten(Texts),
    /// Lists whose order means nothing.
    Sets(Texts),
    /// Fields that say what the object is doing now, and are no configuration.
    LiveState(Texts),
    /// How it must be written.
    Writes(&'static [WriteRule]),

    /// The fields that people look for first, in order, each as `field` or `field=Label`.
    Featured(Texts),
    /// What people look at beside the object, though it is no part of it. `reads` are GET routes that take the
    /// object's ids, with any query, and `fields` are as in [`Fact::Featured`]. With a `kind`, the replies list objects
    /// of it, at `items` or else in pages; if one of that kind's memberships holds this object, it is changed there.
    Related { name: Text, reads: Texts, kind: Option<Text>, items: Option<Text>, fields: Texts },
    /// What a person should know, and no program acts on.
    Note(Text),
}
