const at = (seconds) => new Date(Date.UTC(2026, 0, 5, 9, 0, seconds)).toISOString();
const segment = (segmentType, from, to) => ({ segmentType, segmentStart: at(from), segmentEnd: at(to) });
const participant = (participantName, purpose, ...segments) => ({ participantName, purpose, sessions: [{ segments }] });

export const conversation = {
  conversationId: "call-1",
  conversationStart: at(0),
  participants: [
    participant("Caller", "customer", segment("interact", 0, 260)),
    participant("Support", "acd", segment("delay", 0, 45)),
    participant(
      "Ana",
      "agent",
      segment("alert", 35, 45),
      segment("interact", 45, 150),
      segment("hold", 150, 190),
      segment("interact", 190, 260),
      segment("wrapup", 260, 320),
    ),
  ],
};

const hourly = (mediaType, counts) => ({
  group: { mediaType },
  data: counts.map((count, hour) => ({
    interval: `${at(hour * 3600)}/${at((hour + 1) * 3600)}`,
    metrics: [{ metric: "nOffered", stats: { count } }],
  })),
});

export const aggregates = { results: [hourly("voice", [12, 31, 24]), hourly("chat", [5, 9, 14])] };

export const forbidden = {
  kind: "api",
  status: 403,
  code: "missing.permissions",
  message: "Not allowed",
  correlationId: "trace-403",
};
