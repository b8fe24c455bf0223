// What a large added description costs a call to the platform: node bench/services.mjs BINARY DESCRIPTION

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

const [binary, description] = process.argv.slice(2);
const ROUNDS = 300;
const homes = [0, 1].map(() => mkdtempSync(join(tmpdir(), "cordboard-bench-")));
const sandbox = spawn(binary, ["sandbox", "--port", "0"], {
  env: { HOME: homes[0] },
  stdio: ["ignore", "pipe", "ignore"],
});

try {
  const [url] = await once(createInterface({ input: sandbox.stdout }), "line");
  const run = (home, args) => {
    const env = { CORDBOARD_HOME: home, CORDBOARD_API_URL: url, GENESYSCLOUD_ACCESS_TOKEN: "sandbox" };
    const started = performance.now();
    execFileSync(binary, args, { env, stdio: "ignore" });
    return performance.now() - started;
  };
  run(homes[1], ["spec", "add", "large", description, "--url", url]);
  for (const call of [["getOrganizationsMe"], ["getUser", "userId=email:ana.ribeiro@example.com"]]) {
    // In pairs, so that a busy machine slows both alike, and with each going first in turn.
    const time = (home) => run(home, ["call", ...call]);
    const pair = (_, round) => (round % 2 ? homes.map(time) : homes.toReversed().map(time).reverse());
    const pairs = Array.from({ length: ROUNDS }, pair);
    const median = (times) => times.sort((left, right) => left - right)[ROUNDS / 2].toFixed(2);
    const alone = median(pairs.map(([alone]) => alone));
    const more = median(pairs.map(([alone, beside]) => beside - alone));
    console.log(`${call[0]}: ${alone} ms, and ${more} ms more with the description`);
  }
} finally {
  sandbox.kill();
  homes.forEach((home) => rmSync(home, { recursive: true }));
}
