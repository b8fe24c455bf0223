// Measures a snapshot, a promotion that has nothing to send, and a diff of two folders, on a generated org of 10,000
// users, 500 queues and 2,000 other objects. It reads memory from /proc, so it needs Linux.
// --smoke is a tenth of that size and checks only the calls; --large is ten times that size.
//
//   node bench/snapshots.mjs target/release/cordboard [--smoke | --large]

import { execFileSync, spawn } from "node:child_process";
import console from "node:console";
import { once } from "node:events";
import { appendFileSync, cpSync, mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { Agent, createServer, request } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { performance } from "node:perf_hooks";
import process from "node:process";
import { createInterface } from "node:readline";
import { json, text } from "node:stream/consumers";
import { clearInterval, setInterval } from "node:timers";

const binary = resolve(process.argv[2] ?? "target/release/cordboard");
const isSmoke = process.argv.includes("--smoke");
const HUNDREDS = isSmoke ? 10 : process.argv.includes("--large") ? 1_000 : 100;
const MEMBERS = 20;
const TARGETS = { times: 1.2, peakMB: 300, diffSeconds: 2 };

const agent = new Agent({ keepAlive: true });
const folder = mkdtempSync(join(tmpdir(), "cordboard-bench-"));
const pages = (count) => Math.max(1, Math.ceil(count / 100));
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

async function call(origin, path, body) {
  const headers = { authorization: "Bearer sandbox", "content-type": "application/json" };
  const sent = request(`${origin}/api/v2/${path}`, { agent, method: body ? "POST" : "GET", headers });
  const [reply] = await once(sent.end(body && JSON.stringify(body)), "response");
  if (reply.statusCode > 299) throw new Error(`${path} answered ${reply.statusCode}: ${await text(reply)}`);
  return json(reply).catch(() => null);
}

async function fill(api) {
  const users = (await api("users?pageSize=100")).entities.map(({ id }) => id);
  const some = (number) => users.slice(number % 50, (number % 50) + MEMBERS);
  const times = async (perHundredUsers, make) => {
    for (let number = 0; number < perHundredUsers * HUNDREDS; number++) await make(`Made ${number}`, number);
  };
  await times(5, (name) => api("routing/skills", { name }));
  await times(5, (name) => api("routing/wrapupcodes", { name }));
  await times(2, (name) =>
    api("architect/schedules", { name, start: "2026-01-05T09:00:00.000", end: "2026-01-05T17:00:00.000" }),
  );
  const table = (await api("flows/datatables")).entities.find(({ name }) => name === "Stores");
  await times(7, (key) => api(`flows/datatables/${table.id}/rows`, { key, city: "Oslo" }));
  await times(1, async (name, number) => {
    const { id, version } = await api("groups", { name, type: "official", visibility: "public", rulesVisible: true });
    await api(`groups/${id}/members`, { memberIds: some(number), version });
  });
  await times(5, async (name, number) => {
    const { id } = await api("routing/queues", { name });
    const members = some(number).map((id) => ({ id }));
    await api(`routing/queues/${id}/members`, members);
  });
}

/** A call for each kind and each further page; then what only an object's own routes give. */
async function fewest(api, snapshot) {
  const { kinds } = JSON.parse(readFileSync(join(snapshot, "snapshot.json"), "utf8"));
  const count = (kind) => kinds[kind].files.filter((name) => !name.includes("~")).length;
  const files = (kind) => kinds[kind].files.map((name) => readFileSync(join(snapshot, kind, name), "utf8"));
  const memberPages = (file) => pages(file.match(/^ {2}- (id: )?"?email:/gm)?.length ?? 0);
  let grants = 0;
  for (const { id } of (await api("authorization/roles")).entities) {
    grants += pages((await api(`authorization/roles/${id}/subjectgrants`)).total);
  }
  const ask = (command) => JSON.parse(execFileSync(binary, [command, "--json"], { maxBuffer: 1 << 26 }));
  const paths = new Map(ask("list").map(({ name, path }) => [name, path]));
  // What is within parents takes no call where the org has none of those.
  const isListed = ({ name, list }) => kinds[name] && (count(name) > 0 || !paths.get(list)?.includes("{"));
  const listed = ask("kinds").filter(isListed);
  const lists = sum(listed.map(({ name }) => pages(count(name))));
  // Members, and then a queue's wrap-up codes or a group's voicemail policy. A group's members have no pages.
  const parts = sum(files("queue").map(memberPages)) + count("queue") + 2 * count("group");
  // An export is a start, a poll or a version, and a download.
  return lists + grants + parts + 3 * (count("flow") + count("script"));
}

/** Runs the binary through a proxy, and gives its calls, its time and its peak memory. */
async function measure(origin, ...words) {
  let [calls, writes, peakMB] = [0, 0, 0];
  const proxy = createServer((incoming, reply) => {
    calls++;
    if (incoming.method !== "GET" && !/\/(query|export|export\/jobs)$/.test(incoming.url)) writes++;
    const onward = request(origin + incoming.url, { agent, method: incoming.method, headers: incoming.headers });
    onward.on("response", (answer) => answer.pipe(reply.writeHead(answer.statusCode, answer.headers)));
    incoming.pipe(onward);
  });
  proxy.keepAliveTimeout = 0;
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${proxy.address().port}`;
  const env = { CORDBOARD_HOME: folder, CORDBOARD_API_URL: url, GENESYSCLOUD_ACCESS_TOKEN: "sandbox" };
  const began = performance.now();
  // A debug build on a busy machine is slow, and a timeout would add calls.
  const child = spawn(binary, [...words, "--timeout", "300000"], { cwd: folder, env });
  const watch = setInterval(() => {
    const peak = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, "utf8"));
    peakMB = Math.max(peakMB, Math.round((peak?.[1] ?? 0) / 1024));
  }, 20);
  const exit = once(child, "exit").finally(() => clearInterval(watch));
  const [output, errors, [code]] = await Promise.all([text(child.stdout), text(child.stderr), exit]);
  proxy.close();
  if (code !== 0 || writes > 0) throw new Error(`${words[0]} exited with ${code} after ${writes} writes: ${errors}`);
  return { output, calls, seconds: Number(((performance.now() - began) / 1000).toFixed(2)), peakMB };
}

async function run(origin) {
  const api = (...what) => call(origin, ...what);
  await fill(api);
  const snapshot = await measure(origin, "snapshot", "a");
  const least = await fewest(api, join(folder, "a"));
  const promotion = await measure(origin, "promote", "a", "--apply");

  cpSync(join(folder, "a"), join(folder, "b"), { recursive: true });
  const edited = readdirSync(join(folder, "b/datatable-row")).slice(0, HUNDREDS);
  for (const name of edited) appendFileSync(join(folder, "b/datatable-row", name), "note: edited\n");
  const diff = await measure(origin, "diff", "a", "b", "-o", "jsonl");
  if (diff.output.trim().split("\n").length !== edited.length) throw new Error("the diff is not of the edited files");

  const row = ({ calls, seconds, peakMB }) => ({ calls, minutesAt300: Math.ceil(calls / 300), seconds, peakMB });
  console.table({ snapshot: row(snapshot), promotion: row(promotion), diff: row(diff) });
  const figures = {
    times: Math.max(snapshot.calls, promotion.calls) / least,
    ...(isSmoke ? {} : { peakMB: Math.max(snapshot.peakMB, diff.peakMB), diffSeconds: diff.seconds }),
  };
  console.log(`The fewest calls are ${least}.`);
  for (const [name, value] of Object.entries(figures)) {
    console.log(`${name}: ${value.toFixed(2)}, against a target of at most ${TARGETS[name]}`);
    if (value > TARGETS[name]) process.exitCode = 1;
  }
}

const flags = ["sandbox", "--port", "0", "--users", 100 * HUNDREDS];
const sandbox = spawn(binary, flags, { stdio: ["ignore", "pipe", "inherit"] });
try {
  await run((await once(createInterface({ input: sandbox.stdout }), "line"))[0]);
} finally {
  sandbox.kill();
  rmSync(folder, { recursive: true });
}
