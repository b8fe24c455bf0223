// Measures the time and peak memory of planning a sheet, and of exporting one, as the rows grow.
//
//   node bench/sheets.mjs target/release/cordboard [--smoke]

import { spawn, spawnSync } from "node:child_process";
import console from "node:console";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import process from "node:process";
import { URL } from "node:url";

const binary = resolve(process.argv[2] ?? "target/release/cordboard");
const isSmoke = process.argv.includes("--smoke");
const SIZES = isSmoke ? [100] : [10_000, 100_000];
const RUNS = isSmoke ? 1 : 3;
const PAGE = 100;

const user = (number) => ({
  name: `Person ${number}`,
  email: `person${number}@example.com`,
  title: "Agent",
  department: `Team ${number % 40}`,
  divisionId: "00000000-0000-4000-8000-000000000001",
  state: "active",
});

let total = 0;
const server = createServer((request, reply) => {
  const url = new URL(request.url, "http://localhost");
  const first = (Number(url.searchParams.get("pageNumber") ?? 1) - 1) * PAGE;
  const page = () => ({ entities: Array.from({ length: PAGE }, (_, at) => user(first + at)), pageCount: total / PAGE });
  reply.setHeader("content-type", "application/json");
  reply.end(JSON.stringify(url.pathname === "/api/v2/users" ? page() : { ...user(0), version: 1 }));
});
await once(server.listen(0, "127.0.0.1"), "listening");

const folder = mkdtempSync(join(tmpdir(), "cordboard-bench-"));
const env = {
  CORDBOARD_HOME: folder,
  CORDBOARD_API_URL: `http://127.0.0.1:${server.address().port}`,
  GENESYSCLOUD_ACCESS_TOKEN: "bench",
};

/** The run with the median time. */
async function measure(words) {
  const samples = [];
  while (samples.length < RUNS) {
    const child = spawn("/usr/bin/time", ["-f", "%e %M", "-o", "usage", binary, ...words], {
      cwd: folder,
      env,
      stdio: "ignore",
    });
    const [code] = await once(child, "exit");
    if (code !== 0) throw new Error(`cordboard ${words.join(" ")} exited with ${code}`);
    const [seconds, kilobytes] = readFileSync(join(folder, "usage"), "utf8").split(" ").map(Number);
    samples.push({ seconds, peakMB: Math.round(kilobytes / 1000) });
  }
  return samples.toSorted((a, b) => a.seconds - b.seconds)[RUNS >> 1];
}

async function plan(operation, file) {
  const figures = await measure(["bulk", operation, file, "-o", "jsonl", "--out", "plan"]);
  const planned = Number(spawnSync("grep", ["-c", '"outcome":"planned"', join(folder, "plan")]).stdout);
  if (planned !== total) throw new Error(`${planned} of ${total} rows were planned`);
  return figures;
}

const table = {};
try {
  for (total of SIZES) {
    const edits = Array.from({ length: total }, (_, number) => `user-${number},Coach\n`);
    writeFileSync(join(folder, "edits.csv"), `userId,title\n${edits.join("")}`);
    for (const format of ["csv", "xlsx"]) {
      const file = `users.${format}`;
      table[`export ${format}, ${total}`] = await measure(["call", "getUsers", "--all", "-o", format, "--out", file]);
      table[`plan postUsers from ${format}, ${total}`] = await plan("postUsers", file);
    }
    table[`plan patchUser, a read a row, ${total}`] = await plan("patchUser", "edits.csv");
  }
} finally {
  server.close();
  rmSync(folder, { recursive: true });
}
console.table(table);
