//! What snapshots need to know of the platform's kinds, beyond the table of kinds.

/// Kinds that have a list and a key, and are no configuration: records, and second views of another kind.
const NOT_CONFIGURATION: &[&str] = &[
    "activity-plan",
    "authorization-policy",
    "businessrules-decisiontable-version",
    "capacity-plan",
    "casemanagement-case-association",
    "coaching-notification",
    "content-document",
    "contentmanagement-*",
    "conversation-communication-*",
    "conversations-*",
    "deprecated-*",
    "edge",
    "employeeengagement-recognition",
    "external-organization",
    "flow-version",
    "gamification-contest",
    "gdpr-request",
    "identity-provider",
    "journey-views-event-definition",
    "languageunderstanding-miner*",
    "logical-interface",
    "orgauthorization-*",
    "quality-*",
    "routing-predictors-keyperformanceindicator",
    "schedule-bid",
    "scim-*",
    "system-prompt-resource",
    "webchat-guest-*",
];

/// Kinds whose objects are bought, recorded, made by the platform for another object, or written in
/// another form than they are read in.
const NOT_PROMOTED: &[&str] =
    &["external-event-schema", "greeting", "message-recipient", "outbound-schedules-*", "sms-number"];

/// Fields that the description calls writable, and that the platform sets or that mean nothing in another org.
const LEFT_OUT: &[(&str, &[&str])] = &[
    ("evaluation-form", &["contextId", "latestVersionFormName", "publishedVersions"]),
    ("flow", &["active", "deleted", "inputSchema", "outputSchema", "system"]),
    ("group", &["images", "state"]),
    ("oauth-client", &["dateToDelete", "roleIds", "secret"]),
    (
        "phone",
        &[
            "lines[].defaultForUser",
            "lines[].edgeGroup",
            "lines[].lineBaseSettings",
            "lines[].loggedInUser",
            "lines[].primaryEdge",
            "lines[].secondaryEdge",
            "lines[].template",
        ],
    ),
    ("prompt", &["resources"]),
    ("prompt-resource", &["durationSeconds", "name"]),
    ("survey-form", &["contextId", "publishedVersions"]),
    ("user", &["chat", "groups", "images", "username"]),
];

/// Kinds whose key is the first and last of some numbers, which other objects have as plain text.
pub const POOLS: [&str; 2] = ["did-pool", "extension-pool"];

/// The kind whose delete leaves the object there.
pub const ONLY_DEACTIVATED: &str = "presence-definition";

/// What the platform gives an item of a list, which no file has and an edit must send back.
pub const KEPT_IN_ITEMS: [&str; 3] = ["id", "lineBaseSettings", "lineMetaBase"];

/// A kind whose objects come within their parents', in this field, which saves a list for each parent.
pub const WITHIN_PARENTS: (&str, &str) = ("prompt-resource", "resources");

/// A list of members, as a field of its owner's file.
pub struct MemberList {
    pub kind: &'static str,
    pub field: &'static str,
    /// An operation that adds to it, whose declaration says how the list is read and changed.
    pub write: &'static str,
    /// The kind of each id that tells one member from another.
    pub of: &'static [&'static str],
    /// A member's other fields that are configuration.
    pub values: &'static [&'static str],
    /// For grants, what the platform calls their holder.
    pub subject_type: Option<&'static str>,
}

const fn list(kind: &'static str, field: &'static str, write: &'static str, of: &'static [&'static str]) -> MemberList {
    MemberList { kind, field, write, of, values: &[], subject_type: None }
}

const fn grants(kind: &'static str, subject_type: &'static str) -> MemberList {
    let roles = list(kind, "roles", "postAuthorizationSubjectBulkadd", &["role", "division"]);
    MemberList { subject_type: Some(subject_type), ..roles }
}

pub const MEMBER_LISTS: &[MemberList] = &[
    list("group", "members", "postGroupMembers", &["user"]),
    grants("group", "PC_GROUP"),
    MemberList { values: &["ringNumber"], ..list("queue", "members", "postRoutingQueueMembers", &["user"]) },
    list("queue", "wrapupCodes", "postRoutingQueueWrapupcodes", &["wrapup-code"]),
    list("team", "members", "postTeamMembers", &["user"]),
    MemberList { values: &["proficiency"], ..list("user", "skills", "patchUserRoutingskillsBulk", &["skill"]) },
    MemberList {
        values: &["proficiency"],
        ..list("user", "languages", "patchUserRoutinglanguagesBulk", &["language"])
    },
    grants("user", "PC_USER"),
];

/// Lists every holder of a role, with their divisions.
pub const ROLE_HOLDERS: &str = "getAuthorizationRoleSubjectgrants";

/// A document with a route of its own, as a field of its owner's file.
pub struct Part {
    pub kind: &'static str,
    pub field: &'static str,
    /// The operation that edits it. The GET at its route reads it.
    pub write: &'static str,
    /// Whether it is read only on request, since it takes a call for each user.
    pub is_personal: bool,
}

pub const PARTS: &[Part] = &[
    Part { kind: "group", field: "voicemailPolicy", write: "patchVoicemailGroupPolicy", is_personal: false },
    Part { kind: "integration", field: "config", write: "putIntegrationConfigCurrent", is_personal: false },
    Part { kind: "site", field: "numberPlans", write: "putTelephonyProvidersEdgesSiteNumberplans", is_personal: false },
    Part { kind: "user", field: "utilization", write: "putRoutingUserUtilization", is_personal: true },
    Part { kind: "user", field: "voicemailPolicy", write: "patchVoicemailUserpolicy", is_personal: true },
];

/// What an object has that is moved as a file.
#[derive(Clone, Copy, PartialEq)]
pub enum Content {
    Flow,
    Script,
    Audio,
}

impl Content {
    pub fn of(kind: &str) -> Option<Self> {
        match kind {
            "flow" => Some(Self::Flow),
            "script" => Some(Self::Script),
            "prompt-resource" => Some(Self::Audio),
            _ => None,
        }
    }

    pub fn field(self) -> &'static str {
        if self == Self::Audio { "audio" } else { "definition" }
    }

    /// How its file's name ends.
    pub fn ending(self) -> &'static str {
        match self {
            Self::Flow => "flow.yaml",
            Self::Script => "script.json",
            Self::Audio => "audio.wav",
        }
    }
}

/// The field of a flow that tells its published version.
pub const PUBLISHED_VERSION: &str = "publishedVersion.id";

/// The field of a script that tells its editable version, and the one that its file has beside the platform's.
pub const SCRIPT_VERSION: &str = "versionId";
pub const PUBLISHED: &str = "published";

/// What dependency tracking calls each kind. A flow's type is in front of its word.
pub const TRACKED: &[(&str, &str)] = &[
    ("data-action", "DATAACTION"),
    ("datatable", "DATATABLE"),
    ("email-route", "EMAILROUTE"),
    ("emergency-group", "EMERGENCYGROUP"),
    ("flow", "FLOW"),
    ("flow-milestone", "FLOWMILESTONE"),
    ("flow-outcome", "FLOWOUTCOME"),
    ("group", "GROUP"),
    ("ivr", "IVRCONFIGURATION"),
    ("language", "ACDLANGUAGE"),
    ("prompt", "USERPROMPT"),
    ("queue", "QUEUE"),
    ("recording-policy", "RECORDINGPOLICY"),
    ("schedule", "SCHEDULE"),
    ("schedule-group", "SCHEDULEGROUP"),
    ("script", "COMPOSERSCRIPT"),
    ("skill", "ACDSKILL"),
    ("user", "USER"),
    ("wrapup-code", "ACDWRAPUPCODE"),
];

/// Whether a flow's definition may name objects of this kind.
pub fn is_named_in_flows(kind: &str) -> bool {
    kind == "division" || TRACKED.iter().any(|(own, _)| *own == kind)
}

fn is_among(kind: &str, patterns: &[&str]) -> bool {
    patterns.iter().any(|own| own.strip_suffix('*').map_or(*own == kind, |start| kind.starts_with(start)))
}

pub fn is_configuration(kind: &str) -> bool {
    !is_among(kind, NOT_CONFIGURATION)
}

pub fn is_promoted(kind: &str) -> bool {
    !is_among(kind, NOT_PROMOTED)
}

pub fn left_out(kind: &str) -> &'static [&'static str] {
    LEFT_OUT.iter().find(|(own, _)| *own == kind).map_or(&[], |(_, fields)| fields)
}

/// What dependency tracking calls an object of this kind and type, if it tracks it.
pub fn tracked_type(kind: &str, sort: Option<&str>) -> Option<String> {
    let (_, word) = TRACKED.iter().find(|(own, _)| *own == kind)?;
    let sort = sort.filter(|_| kind == "flow").unwrap_or_default().to_uppercase();
    Some(if sort == "WORKFLOW" { sort } else { sort + word })
}

/// The kind and name of what dependency tracking lists.
pub fn of_tracked(word: &str, name: &str) -> (String, String) {
    match (TRACKED.iter().find(|(_, own)| *own == word), word.strip_suffix("FLOW")) {
        (Some((kind, _)), _) => ((*kind).to_owned(), name.to_owned()),
        (_, Some("WORK")) => ("flow".into(), format!("{word}/{name}")),
        (_, Some(sort)) => ("flow".into(), format!("{sort}/{name}")),
        _ => (word.to_lowercase(), name.to_owned()),
    }
}
