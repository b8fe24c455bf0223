// Measures the sandbox's start, memory and page time as the org grows. It reads memory from /proc, so it needs Linux.
//
//   node bench/sandbox.mjs target/release/cordboard

import { spawn } from "node:child_process";
import console from "node:console";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { Agent, request } from "node:http";
import { performance } from "node:perf_hooks";
import process from "node:process";
import { createInterface } from "node:readline";
import { json } from "node:stream/consumers";

const SIZES = [1_000, 10_000, 100_000];
const TARGETS = { startMs: 2_000, peakMB: 500, growth: 2 };
const STARTS = 3;
const CALLS = 200;

const binary = process.argv[2] ?? "target/release/cordboard";
const agent = new Agent({ keepAlive: true });
const median = (values) => Number(values.toSorted((a, b) => a - b)[values.length >> 1].toFixed(2));

async function call(url, body) {
  const sent = request(url, { agent, method: body ? "POST" : "GET", headers: { authorization: "Bearer sandbox" } });
  const [reply] = await once(sent.end(body && JSON.stringify(body)), "response");
  if (reply.statusCode !== 200) throw new Error(`${url} answered ${reply.statusCode}`);
  return json(reply);
}

async function time(times, ...what) {
  const samples = [];
  while (samples.length < times) {
    const began = performance.now();
    await call(...what);
    samples.push(performance.now() - began);
  }
  return median(samples);
}

async function withSandbox(users, use) {
  const began = performance.now();
  const child = spawn(binary, ["sandbox", "--port", "0", "--users", users], { stdio: ["ignore", "pipe", "ignore"] });
  try {
    for await (const origin of createInterface({ input: child.stdout })) {
      return await use(`${origin}/api/v2`, performance.now() - began, child.pid);
    }
    throw new Error("the sandbox stopped before it printed its address");
  } finally {
    child.kill();
  }
}

async function measure(users) {
  const starts = [];
  while (starts.length < STARTS) starts.push(await withSandbox(users, (_, startMs) => startMs));
  return withSandbox(users, async (api, _, pid) => {
    const pages = (await call(`${api}/users?pageSize=100`)).pageCount;
    const queue = (await call(`${api}/routing/queues`)).entities[0].id;
    const search = (type, value) => [`${api}/users/search`, { query: [{ type, fields: ["email"], value }] }];
    return {
      users,
      startMs: median(starts),
      lateUsersMs: await time(CALLS, `${api}/users?pageSize=100&pageNumber=${pages - 1}`),
      firstUsersMs: await time(CALLS, `${api}/users?pageSize=100`),
      membersMs: await time(CALLS, `${api}/routing/queues/${queue}/members?pageSize=100`),
      byEmailMs: await time(CALLS, ...search("EXACT", "ana.ribeiro@example.com")),
      containsMs: await time(5, ...search("CONTAINS", "ribeiro")),
      peakMB: Math.round(/VmHWM:\s*(\d+)/.exec(await readFile(`/proc/${pid}/status`, "utf8"))[1] / 1024),
    };
  });
}

const rows = [];
for (const users of SIZES) rows.push(await measure(users));
console.table(rows);

const [small, large] = [rows[0], rows.at(-1)];
const growth = Math.max(...["lateUsersMs", "firstUsersMs", "membersMs"].map((page) => large[page] / small[page]));
for (const [name, value] of Object.entries({ startMs: large.startMs, peakMB: large.peakMB, growth })) {
  console.log(`${name}: ${value.toFixed(2)}, against a target of at most ${TARGETS[name]}`);
  if (value > TARGETS[name]) process.exitCode = 1;
}
