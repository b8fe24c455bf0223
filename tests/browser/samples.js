const at = (seconds) => new Date(Date.UTC(2026, 0, 5, 9, 0, seconds)).toISOString();

const hourly = (mediaType, counts) => ({
  group: { mediaType },
  data: counts.map((count, hour) => ({
    interval: `${at(hour * 3600)}/${at((hour + 1) * 3600)}`,
    metrics: [{ metric: "nOffered", stats: { count } }],
  })),
});

export const aggregates = { results: [hourly("voice", [12, 31, 24]), hourly("chat", [5, 9, 14])] };
