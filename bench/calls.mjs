// Counts the calls that each job takes, through a proxy before the sandbox, and fails above 1.2 times the fewest.
// docs/performance.md derives each fewest. --smoke runs a fifth of the rows. --sdks counts the same jobs by the
// official SDKs too, which scripts/setup installs.
//
//   node bench/calls.mjs target/release/cordboard [--smoke] [--sdks]

import { spawn } from "node:child_process";
import console from "node:console";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { Agent, createServer, request } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import process from "node:process";
import { createInterface } from "node:readline";
import { json, text } from "node:stream/consumers";

const binary = resolve(process.argv[2] ?? "target/release/cordboard");
const ROWS = process.argv.includes("--smoke") ? 200 : 1_000;
const USERS = 2 * ROWS;
const CONTACTS = 10 * ROWS;
const MOST_TIMES = 1.2;
const TOKEN_CHECK = 1;

const inRepository = (path) => join(import.meta.dirname, "..", path);
const SDKS = {
  javascript: [process.execPath, inRepository("bench/clients/bulk.mjs")],
  python: [inRepository(".venv/bin/python"), inRepository("bench/clients/bulk.py")],
};

const agent = new Agent({ keepAlive: true });
const pages = (count, size = 100) => Math.ceil(count / size);
const numbered = (count, line) => Array.from({ length: count }, (_, number) => line(number));
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function expectCount(what, count, expected) {
  if (count !== expected) throw new Error(`there are ${count} ${what}, and not ${expected}`);
}

/** Reaches the sandbox past the proxy, to set a job up and to check what it did. */
function direct(origin) {
  async function call(path, body) {
    const headers = { authorization: "Bearer sandbox", "content-type": "application/json" };
    const sent = request(`${origin}/api/v2/${path}`, { agent, method: body ? "POST" : "GET", headers });
    const [reply] = await once(sent.end(body && JSON.stringify(body)), "response");
    if (reply.statusCode !== 200) throw new Error(`${path} answered ${reply.statusCode}: ${await text(reply)}`);
    return json(reply);
  }
  async function all(path) {
    const items = [];
    for (let page = 1; ; page++) {
      const { entities = [] } = await call(`${path}${path.includes("?") ? "&" : "?"}pageSize=100&pageNumber=${page}`);
      items.push(...entities);
      if (entities.length < 100) return items;
    }
  }
  return { call, all };
}

/** Every other user, so that they are spread over the whole list. */
async function emails(org) {
  return (await org.all("users?state=any")).filter((_, at) => at % 2 === 0).map((user) => user.email);
}

async function importJob(org, isEdit) {
  const properties = { key: { title: "key", type: "string" }, city: { title: "city", type: "string" } };
  const schema = { type: "object", required: ["key"], properties };
  const rows = `flows/datatables/${(await org.call("flows/datatables", { name: "Bench", schema })).id}/rows`;
  const keys = numbered(ROWS, (number) => `store-${number}`);
  for (const key of isEdit ? keys : []) await org.call(rows, { key, city: "Porto" });
  return {
    sheet: ["key,city", ...keys.map((key) => `${key},Lisbon`)],
    sdkJob: isEdit ? "changed_rows" : "new_rows",
    words: ["call", "importDatatable", "datatableId=name:Bench", "csv=@rows.csv"],
    // The table with its schema, and its rows. A row has no version, so each edit is a read and a write.
    fewest: TOKEN_CHECK + 1 + (isEdit ? pages(ROWS) + 2 * ROWS : 1 + ROWS),
    check: async () => {
      const held = await org.all(`${rows}?showbrief=false`);
      expectCount("imported rows", held.filter((row) => row.city === "Lisbon").length, ROWS);
    },
  };
}

const JOBS = {
  [`retitle ${ROWS} users by email`]: async (org) => ({
    sheet: ["Email,Title", ...(await emails(org)).map((email) => `${email},Coach`)],
    sdkJob: "retitle",
    words: ["bulk", "patchUser", "rows.csv", "--apply"],
    // Searches that give the users whole, a second read by ids, and a write each.
    fewest: TOKEN_CHECK + 2 * pages(ROWS) + ROWS,
    check: async () => {
      const users = await org.all("users?state=any");
      expectCount("retitled users", users.filter((user) => user.title === "Coach").length, ROWS);
    },
  }),

  [`add ${ROWS} queue members by email`]: async (org) => {
    const { id } = await org.call("routing/queues", { name: "Bench" });
    return {
      sheet: ["User Email", ...(await emails(org))],
      sdkJob: "members",
      words: ["bulk", "postRoutingQueueMembers", "rows.csv", "queueId=name:Bench", "--apply"],
      // The queue's name, searches, its empty list of members twice, and the writes.
      fewest: TOKEN_CHECK + 1 + pages(ROWS) + 2 + pages(ROWS),
      check: async () => expectCount("members", (await org.all(`routing/queues/${id}/members`)).length, ROWS),
    };
  },

  [`load ${CONTACTS} contacts`]: async (org) => {
    const phoneColumns = [{ columnName: "phone", type: "cell" }];
    const list = { name: "Bench", columnNames: ["name", "phone"], phoneColumns };
    const { id } = await org.call("outbound/contactlists", list);
    const contact = (number) => `${id},Person ${number},+1317555${String(number).padStart(4, "0")}`;
    return {
      sheet: ["body.contactListId,data.name,data.phone", ...numbered(CONTACTS, contact)],
      sdkJob: "contacts",
      words: ["bulk", "postOutboundContactlistContacts", "rows.csv", "contactListId=name:Bench", "--apply"],
      // The list's name, and the writes.
      fewest: TOKEN_CHECK + 1 + pages(CONTACTS, 1_000),
      check: async (output) => {
        // Contacts have no list, so each id in the report must differ, and the last is read.
        const ids = output.filter((row) => row.outcome === "applied").map((row) => row.body[0].id);
        expectCount("new contacts", new Set(ids).size, CONTACTS);
        const { data } = await org.call(`outbound/contactlists/${id}/contacts/${ids.at(-1)}`);
        if (data.name !== `Person ${CONTACTS - 1}`) throw new Error(`the last contact is ${data.name}`);
      },
    };
  },

  [`import ${ROWS} new table rows`]: (org) => importJob(org, false),
  [`import ${ROWS} changed table rows`]: (org) => importJob(org, true),

  [`exportUsers, ${USERS} users`]: async (org) => ({
    sdkJob: "export_users",
    words: ["call", "exportUsers"],
    // The users with their skills and roles, the list of roles, both lists of queues, and each queue's members.
    fewest: pages(USERS) + 1 + 2 + sum((await org.all("routing/queues")).map((queue) => pages(queue.memberCount))),
    check: async (output) => {
      const whole = output.filter((row) => row.skills && row.languages && row.queues && row.roles);
      expectCount("whole rows", whole.length, USERS);
    },
  }),
};

/** Runs a job through a proxy, and gives its calls by route, and the lines that it printed. */
async function count(origin, { sheet = [], words, sdkJob }, sdk) {
  const calls = new Map();
  const proxy = createServer((incoming, reply) => {
    const path = incoming.url.split("?")[0].replace("/api/v2/", "");
    const route = `${incoming.method} ${path.replace(/[0-9a-f-]{36}|store-\d+/g, "ID")}`;
    calls.set(route, (calls.get(route) ?? 0) + 1);
    const onward = request(origin + incoming.url, { agent, method: incoming.method, headers: incoming.headers });
    onward.on("response", (answer) => answer.pipe(reply.writeHead(answer.statusCode, answer.headers)));
    // With no listener for errors, a fault of the proxy's own ends the benchmark and is not counted as a retry.
    incoming.pipe(onward);
  });
  // Node would close a connection after five idle seconds, and a write that met the close would have no outcome.
  proxy.keepAliveTimeout = 0;
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const folder = mkdtempSync(join(tmpdir(), "cordboard-bench-"));
  const env = {
    CORDBOARD_HOME: folder,
    CORDBOARD_API_URL: `http://127.0.0.1:${proxy.address().port}`,
    GENESYSCLOUD_ACCESS_TOKEN: "sandbox",
  };
  try {
    writeFileSync(join(folder, "rows.csv"), `${sheet.join("\n")}\n`);
    const options = { cwd: folder, env, stdio: ["ignore", "ignore", "pipe"] };
    // A debug build on a busy machine is slow, and a timeout would add calls.
    const ours = [binary, ...words, "--timeout", "300000", "-o", "jsonl", "--out", "output"];
    const [program, ...rest] = sdk ? [...sdk, env.CORDBOARD_API_URL, sdkJob] : ours;
    const child = spawn(program, rest, options);
    const [errors, [code]] = await Promise.all([text(child.stderr), once(child, "exit")]);
    if (code !== 0) throw new Error(`${program} ${rest.join(" ")} exited with ${code}: ${errors.slice(-2_000)}`);
    const lines = readFileSync(join(folder, "output"), "utf8").split("\n").filter(Boolean);
    return { calls, output: lines.map((line) => JSON.parse(line)) };
  } finally {
    proxy.close();
    rmSync(folder, { recursive: true });
  }
}

async function measure(makeJob, sdk) {
  const sandbox = spawn(binary, ["sandbox", "--port", "0", "--users", USERS], { stdio: ["ignore", "pipe", "ignore"] });
  try {
    for await (const origin of createInterface({ input: sandbox.stdout })) {
      const job = await makeJob(direct(origin));
      const { calls, output } = await count(origin, job, sdk);
      await job.check(output);
      return { byRoute: [...calls], calls: sum([...calls.values()]), fewest: job.fewest };
    }
    throw new Error("the sandbox stopped before it printed its address");
  } finally {
    sandbox.kill();
  }
}

const table = {};
for (const [name, makeJob] of Object.entries(JOBS)) {
  const { byRoute, calls, fewest } = await measure(makeJob);
  console.log(`${name}: ${byRoute.map(([route, times]) => `${times} ${route}`).join(", ")}`);
  table[name] = { calls, fewest, times: Number((calls / fewest).toFixed(2)) };
  for (const [language, sdk] of process.argv.includes("--sdks") ? Object.entries(SDKS) : []) {
    table[name][language] = (await measure(makeJob, sdk)).calls;
  }
  if (calls > MOST_TIMES * fewest) {
    console.error(`  that is ${calls} calls, over ${MOST_TIMES} times the fewest, which is ${fewest}`);
    process.exitCode = 1;
  }
}
console.table(table);
