// Measures the CPU and peak memory of `extract` beside a plain walk of the same conversations.
//
//   node bench/extract.mjs target/release/cordboard [--smoke]

import { spawn, spawnSync } from "node:child_process";
import console from "node:console";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import process from "node:process";
import { json } from "node:stream/consumers";
import { URL } from "node:url";

const binary = resolve(process.argv[2] ?? "target/release/cordboard");
const SIZES = process.argv.includes("--smoke") ? [400] : [100_000, 1_000_000];
const [DAY, DAYS, JOB_PAGE] = [86_400_000, 20, 1000];
const first = (Math.floor(Date.now() / DAY) - DAYS) * DAY;
const iso = (time) => new Date(time).toISOString();

// One of the sandbox's own calls, with an agent, stands for each.
const details = ["postAnalyticsConversationsDetailsQuery", `body.interval=${iso(first)}/${iso(first + DAY)}`];
const samples = JSON.parse(spawnSync(binary, ["call", ...details, "--sandbox"], { env: {} }).stdout).conversations;
const sample = samples.find((own) => own.conversationEnd && own.participants.length > 3);
const rest = JSON.stringify({ ...sample, conversationId: undefined, conversationStart: undefined }).slice(1);

let total = 0;
let job = [0, 0];
const range = (interval) =>
  interval.split("/").map((end) => Math.min(Math.max(Math.ceil((Date.parse(end) - first) / DAY), 0), DAYS) * (total / DAYS));
function page(from, to) {
  const numbers = Array.from({ length: Math.max(to - from, 0) }, (_, at) => from + at);
  const start = (number) => iso(first + Math.floor((number * DAYS * DAY) / total));
  const id = (number) => `00000000-0000-4000-8000-${String(number).padStart(12, "0")}`;
  return `[${numbers.map((number) => `{"conversationId":"${id(number)}","conversationStart":"${start(number)}",${rest}`)}]`;
}

async function answer(request) {
  const url = new URL(request.url, "http://localhost");
  const route = url.pathname.split("/conversations/details/")[1];
  const body = request.method === "POST" ? await json(request) : {};
  if (route === "jobs/availability") return `{"dataAvailabilityDate":"${iso(first + DAYS * DAY)}"}`;
  if (route === "jobs") job = range(body.interval);
  if (route === "jobs" || route === "jobs/j") return '{"jobId":"j","state":"FULFILLED"}';
  if (route === "jobs/j/results") {
    const from = Number(url.searchParams.get("cursor") ?? job[0]);
    const to = Math.min(from + JOB_PAGE, job[1]);
    return `{"conversations":${page(from, to)}${to < job[1] ? `,"cursor":"${to}"` : ""}}`;
  }
  if (route !== "query") return "{}";
  const [[start, end], { pageSize, pageNumber = 1 }] = [range(body.interval), body.paging];
  const from = start + pageSize * (pageNumber - 1);
  return `{"totalHits":${end - start},"conversations":${page(from, Math.min(from + pageSize, end))}}`;
}

const server = createServer(async (request, reply) => reply.setHeader("content-type", "application/json").end(await answer(request)));
await once(server.listen(0, "127.0.0.1"), "listening");

async function measure(words, files) {
  const folder = mkdtempSync(join(tmpdir(), "cordboard-bench-"));
  const env = { CORDBOARD_HOME: folder, CORDBOARD_API_URL: `http://127.0.0.1:${server.address().port}`, GENESYSCLOUD_ACCESS_TOKEN: "bench" };
  const child = spawn("/usr/bin/time", ["-f", "%U %S %M", "-o", "usage", binary, ...words], { cwd: folder, env, stdio: "ignore" });
  const [code] = await once(child, "exit");
  const rows = Number(spawnSync("sh", ["-c", `cat ${files} | wc -l`], { cwd: folder }).stdout);
  if (code !== 0 || rows !== total) throw new Error(`${words[0]} exited with ${code}, after ${rows} of ${total} rows`);
  const [user, system, kilobytes] = readFileSync(join(folder, "usage"), "utf8").split(" ").map(Number);
  rmSync(folder, { recursive: true });
  return { cpuSeconds: Number((user + system).toFixed(2)), peakMB: Math.round(kilobytes / 1000) };
}

const results = {};
for (total of SIZES) {
  const all = [details[0], `body.interval=${iso(first)}/${iso(first + DAYS * DAY)}`, "body.paging.pageSize=100", "--all"];
  results[`walk ${total}`] = await measure(["call", ...all, "-o", "jsonl", "--out", "all.jsonl"], "all.jsonl");
  results[`extract ${total}`] = await measure(["extract", "out", "--from", iso(first).slice(0, 10)], "out/conversations/*");
}
console.log(`Each conversation is ${rest.length} bytes of JSON.`);
console.table(results);
server.close();
