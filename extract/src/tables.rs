//! The tables and their columns. They are listed here, and not read from the API's description, so that they stay the
//! same from day to day and from release to release.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    /// A list's items are joined by commas.
    Text,
    Time,
    Integer,
    Number,
    Boolean,
}

pub type Column = (&'static str, Type);

#[derive(Debug)]
pub struct Table {
    pub name: &'static str,
    /// The ids of the rows that it belongs to, outermost first.
    pub parents: &'static [&'static str],
    /// Named as the platform's fields are. The first is the row's own id, if other rows belong to it.
    pub columns: &'static [Column],
    /// The fields that hold other tables' rows, each with that table's place in [`OF_CONVERSATIONS`].
    pub children: &'static [(&'static str, usize)],
    /// A field whose own fields count as this row's.
    pub merged: &'static str,
}

impl Table {
    pub fn all_columns(&self) -> impl Iterator<Item = Column> {
        self.parents.iter().map(|name| (*name, Text)).chain(self.columns.iter().copied())
    }

    const fn flat(name: &'static str, columns: &'static [Column]) -> Self {
        Self { name, parents: &[], columns, children: &[], merged: "" }
    }
}

use Type::{Boolean, Integer, Number, Text, Time};

const OF_A_SESSION: &[&str] = &["conversationId", "participantId", "sessionId"];

#[rustfmt::skip]
pub static OF_CONVERSATIONS: [Table; 5] = [
    Table {
        children: &[("participants", 1)],
        ..Table::flat("conversations", &[
            ("conversationId", Text), ("conversationStart", Time), ("conversationEnd", Time),
            ("originatingDirection", Text), ("conversationInitiator", Text), ("customerParticipation", Boolean),
            ("selfServed", Boolean), ("externalTag", Text), ("divisionIds", Text),
            ("mediaStatsMinConversationMos", Number), ("mediaStatsMinConversationRFactor", Number),
        ])
    },
    Table {
        parents: &["conversationId"],
        children: &[("sessions", 2)],
        ..Table::flat("participants", &[
            ("participantId", Text), ("participantName", Text), ("purpose", Text), ("userId", Text), ("teamId", Text),
            ("externalContactId", Text), ("externalOrganizationId", Text), ("flaggedReason", Text),
        ])
    },
    Table {
        parents: &["conversationId", "participantId"],
        children: &[("segments", 3), ("metrics", 4)],
        merged: "flow",
        ..Table::flat("sessions", &[
            ("sessionId", Text), ("mediaType", Text), ("messageType", Text), ("direction", Text), ("ani", Text),
            ("dnis", Text), ("addressFrom", Text), ("addressTo", Text), ("remote", Text), ("provider", Text),
            ("peerId", Text), ("recording", Boolean), ("acwSkipped", Boolean), ("usedRouting", Text),
            ("selectedAgentId", Text), ("routingRing", Integer), ("scriptId", Text), ("callbackScheduledTime", Time),
            ("outboundCampaignId", Text), ("outboundContactListId", Text), ("outboundContactId", Text),
            ("dispositionName", Text), ("flowId", Text), ("flowName", Text), ("flowType", Text), ("flowVersion", Text),
            ("exitReason", Text), ("transferType", Text), ("transferTargetName", Text),
        ])
    },
    Table {
        parents: OF_A_SESSION,
        ..Table::flat("segments", &[
            ("segmentType", Text), ("segmentStart", Time), ("segmentEnd", Time), ("queueId", Text), ("groupId", Text),
            ("disconnectType", Text), ("errorCode", Text), ("sipResponseCodes", Text), ("conference", Boolean),
            ("wrapUpCode", Text), ("wrapUpNote", Text), ("subject", Text), ("requestedLanguageId", Text),
            ("requestedRoutingSkillIds", Text),
        ])
    },
    Table { parents: OF_A_SESSION, ..Table::flat("metrics", &[("name", Text), ("value", Integer), ("emitDate", Time)]) },
];

#[rustfmt::skip]
pub static OF_STATUSES: [Table; 1] = [Table::flat("statuses", &[
    ("userId", Text), ("type", Text), ("status", Text), ("organizationPresenceId", Text), ("startTime", Time),
    ("endTime", Time),
])];

/// A small table of the objects that the others name.
pub struct Names {
    pub kind: &'static str,
    /// The columns of the other tables that hold its ids.
    pub named_by: &'static [&'static str],
    /// Where an object has each column after the id.
    pub fields: &'static [&'static str],
    pub table: Table,
}

#[rustfmt::skip]
pub static NAMES: [Names; 3] = [
    Names {
        kind: "user",
        named_by: &["userId", "selectedAgentId"],
        fields: &["name", "email", "department", "title", "division.name", "state"],
        table: Table::flat("users", &[
            ("userId", Text), ("name", Text), ("email", Text), ("department", Text), ("title", Text), ("division", Text),
            ("state", Text),
        ]),
    },
    Names {
        kind: "queue",
        named_by: &["queueId"],
        fields: &["name", "division.name"],
        table: Table::flat("queues", &[("queueId", Text), ("name", Text), ("division", Text)]),
    },
    Names {
        kind: "wrapup-code",
        named_by: &["wrapUpCode"],
        fields: &["name"],
        table: Table::flat("codes", &[("wrapUpCode", Text), ("name", Text)]),
    },
];
