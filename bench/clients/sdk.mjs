// The benchmark's jobs by the official JavaScript SDK: ORIGIN JOB COUNT.

import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";

const sdk = createRequire(new URL("../../tests/", import.meta.url))("genesys-sdk");
const [origin, job, count] = process.argv.slice(2);
const print = (rows) => writeFileSync(1, rows.map((row) => JSON.stringify(row) + "\n").join(""));

const { protocol, port } = new URL(origin);
sdk.ApiClient.instance.setGateway({ host: "127.0.0.1", protocol: protocol.replace(":", ""), port: Number(port) });
sdk.ApiClient.instance.setAccessToken("t");

if (job === "users") {
  const [api, users] = [new sdk.UsersApi(), []];
  let taken = 0;
  const work = async () => {
    for (let number = taken++; number < count; number = taken++) users[number] = await api.getUser(`u${number}`);
  };
  await Promise.all(Array.from({ length: 16 }, work));
  print(users);
} else {
  const api = new sdk.AnalyticsApi();
  for (let pageNumber = 1, total = 1; (pageNumber - 1) * 100 < total; pageNumber++) {
    const query = { interval: count, paging: { pageSize: 100, pageNumber } };
    const page = await api.postAnalyticsConversationsDetailsQuery(query);
    print(page.conversations);
    total = page.totalHits;
  }
}
