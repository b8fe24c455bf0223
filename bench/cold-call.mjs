// Measures one `getUser` from a cold start: spawn, call a server on loopback, print, exit.
//
//   node bench/cold-call.mjs target/release/cordboard

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

const RUNS = 300;
const binary = process.argv[2] ?? "target/release/cordboard";

const server = createServer((_, response) => response.setHeader("Content-Type", "application/json").end('{"id":"u1"}'));
await once(server.listen(0, "127.0.0.1"), "listening");
const env = { CORDBOARD_API_URL: `http://127.0.0.1:${server.address().port}`, GENESYSCLOUD_ACCESS_TOKEN: "t" };

async function median(program, args, expected) {
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    const started = performance.now();
    const child = spawn(program, args, { env, stdio: ["ignore", "pipe", "inherit"] });
    const [output] = await Promise.all([text(child.stdout), once(child, "close")]);
    times.push(performance.now() - started);
    if (!output.includes(expected)) throw new Error(`${program} printed: ${output}`);
  }
  return times.sort((a, b) => a - b)[RUNS >> 1].toFixed(1);
}

console.log(`cordboard call getUser: ${await median(binary, ["call", "getUser", "userId=u1"], '"u1"')} ms`);
console.log(`of which spawning any program: ${await median("/bin/true", [], "")} ms`);
server.close();
