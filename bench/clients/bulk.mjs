// The jobs of calls.mjs by the official JavaScript SDK, the obvious way: a loop over the rows, with a list wherever the
// write takes one. It reads rows.csv and writes output: ORIGIN JOB.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import process from "node:process";
import { URL } from "node:url";

const sdk = createRequire(new URL("../../tests/", import.meta.url))("genesys-sdk");
const [origin, job] = process.argv.slice(2);
sdk.ApiClient.instance.setGateway({ host: "127.0.0.1", protocol: "http", port: Number(new URL(origin).port) });
sdk.ApiClient.instance.setAccessToken("sandbox");

const [users, routing] = [new sdk.UsersApi(), new sdk.RoutingApi()];
const [outbound, architect] = [new sdk.OutboundApi(), new sdk.ArchitectApi()];
const [, ...lines] = readFileSync("rows.csv", "utf8").trim().split("\n");
const rows = lines.map((line) => line.split(","));
const output = [];

function* chunks(items, size) {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}

async function findUser(email) {
  const query = [
    { type: "EXACT", fields: ["email"], value: email },
    { type: "EXACT", fields: ["state"], values: ["active", "inactive"] },
  ];
  return (await users.postUsersSearch({ query })).results[0];
}

const findTable = async () => (await architect.getFlowsDatatables({ name: "Bench" })).entities[0].id;

const JOBS = {
  async retitle() {
    for (const [email, title] of rows) {
      const { id, version } = await findUser(email);
      await users.patchUser(id, { title, version });
    }
  },
  async members() {
    const [{ id }] = (await routing.getRoutingQueues({ name: "Bench" })).entities;
    const members = [];
    for (const [email] of rows) members.push({ id: (await findUser(email)).id });
    for (const chunk of chunks(members, 100)) await routing.postRoutingQueueMembers(id, chunk);
  },
  async contacts() {
    const contacts = rows.map(([contactListId, name, phone]) => ({ contactListId, data: { name, phone } }));
    const [{ id }] = (await outbound.getOutboundContactlists({ name: "Bench" })).entities;
    for (const chunk of chunks(contacts, 1_000)) {
      const made = await outbound.postOutboundContactlistContacts(id, chunk);
      output.push(...made.map((contact) => ({ outcome: "applied", body: [contact] })));
    }
  },
  async new_rows() {
    const id = await findTable();
    for (const [key, city] of rows) await architect.postFlowsDatatableRows(id, { key, city });
  },
  async changed_rows() {
    const id = await findTable();
    for (const [key, city] of rows) await architect.putFlowsDatatableRow(id, key, { body: { key, city } });
  },
  async export_users() {
    const options = { pageSize: 100, state: "any", expand: ["skills", "languages", "authorization"] };
    for (let pageNumber = 1, pageCount = 1; pageNumber <= pageCount; pageNumber++) {
      const page = await users.getUsers({ ...options, pageNumber });
      for (const { id, skills, languages, authorization } of page.entities) {
        const queues = (await users.getUserQueues(id, { pageSize: 100 })).entities;
        output.push({ id, skills, languages, queues, roles: authorization.roles });
      }
      pageCount = page.pageCount;
    }
  },
};

await JOBS[job]();
writeFileSync("output", output.map((row) => `${JSON.stringify(row)}\n`).join(""));
