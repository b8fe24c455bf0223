//! The made-up replies that every benchmark reads.

use serde_json::{Value, json};

pub const PAGE_SIZE: u64 = 100;

fn guid(kind: u64, number: u64) -> String {
    format!("{number:08x}-0000-4000-8000-{kind:012x}")
}

/// About 600 bytes.
pub fn user(id: &str) -> Value {
    json!({
        "id": id, "name": "Zoë Marchetti", "email": "zoe.marchetti@example.com", "username": "zoe.marchetti@example.com",
        "state": "active", "title": "Agent", "department": "Billing", "version": 12, "acdAutoAnswer": false,
        "division": {"id": guid(1, 1), "name": "Home", "selfUri": format!("/api/v2/authorization/divisions/{}", guid(1, 1))},
        "chat": {"jabberId": "5f0000000000000000000001@example.com"},
        "primaryContactInfo": [{"address": "zoe.marchetti@example.com", "mediaType": "EMAIL", "type": "PRIMARY"}],
        "selfUri": format!("/api/v2/users/{id}"),
    })
}

/// One page of a conversation detail query. A conversation is about 4.5 kB.
pub fn conversations(page: u64, pages: u64) -> Value {
    let numbers = ((page - 1) * PAGE_SIZE..page * PAGE_SIZE).filter(|_| page <= pages);
    json!({"conversations": numbers.map(conversation).collect::<Vec<_>>(), "totalHits": pages * PAGE_SIZE})
}

fn conversation(number: u64) -> Value {
    let at = |second: u64| format!("2026-01-02T03:{:02}:{second:02}.123Z", number % 60);
    let segment = |(kind, second): (&str, u64)| json!({"segmentType": kind, "segmentStart": at(second), "segmentEnd": at(second + 9), "queueId": guid(2, number % 40), "conference": false, "disconnectType": "peer"});
    let metric = |name: &str| json!({"name": name, "value": number * 7 % 90_000, "emitDate": at(59)});
    let participant = |(purpose, kind): (&str, u64)| {
        let session = json!({
            "sessionId": guid(kind, number), "mediaType": "voice", "direction": "inbound", "provider": "Edge", "recording": true,
            "ani": format!("tel:+1202555{:04}", number % 10_000), "dnis": "tel:+13175550100", "edgeId": guid(3, 1),
            "segments": ([("alert", 0), ("interact", 10), ("hold", 20), ("wrapup", 30)].map(segment)),
            "metrics": (["nConnected", "tAlert", "tTalk", "tHeld", "tHandle"].map(metric)),
        });
        json!({"participantId": guid(kind + 10, number), "participantName": "Zoë Marchetti", "purpose": purpose, "sessions": [session]})
    };
    json!({
        "conversationId": guid(0, number), "conversationStart": at(0), "conversationEnd": at(59), "originatingDirection": "inbound",
        "divisionIds": [guid(1, 1)], "mediaStatsMinConversationMos": 4.25,
        "participants": ([("customer", 4), ("acd", 5), ("agent", 6)].map(participant)),
    })
}
