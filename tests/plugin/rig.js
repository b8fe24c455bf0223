// Runs programs with an environment of their own, so that a developer's org never leaks into a test.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const CORDBOARD = process.env.CORDBOARD_BIN ?? join(ROOT, "target/debug/cordboard");

const folders = [];
const servers = [];

export function scratch() {
  folders.push(mkdtempSync(join(tmpdir(), "cordboard-plugin-")));
  return folders.at(-1);
}

export function cleanUp() {
  servers.splice(0).forEach((server) => server.kill());
  folders.splice(0).forEach((folder) => rmSync(folder, { recursive: true, force: true }));
}

/** Gives what the program printed, once it has exited with `code`. */
export async function run(program, args, { code = 0, input = "", cwd, env = { HOME: scratch() } } = {}) {
  const child = spawn(program, args, { cwd, env });
  // A program that needs no input may exit before it is written.
  child.stdin.on("error", () => {}).end(input);
  const [stdout, stderr, [actual]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  assert.equal(actual, code, `${program} ${args.join(" ")}\n${stdout}\n${stderr}`);
  return { stdout, stderr };
}

export const cargo = (args, options) => run("cargo", [...args, "--offline"], { env: process.env, ...options });

/** Starts a command that serves, and gives the address that it prints. */
export async function serve(program, args, env = { HOME: scratch() }) {
  servers.push(spawn(program, [...args, "--port", "0"], { env, stdio: ["ignore", "pipe", "ignore"] }));
  for await (const line of createInterface({ input: servers.at(-1).stdout })) return line;
  throw new Error(`${program} ${args[0]} stopped before it printed its address`);
}

/** The environment of a client of a new sandbox. */
export async function onSandbox(program) {
  const url = await serve(program, ["sandbox"]);
  return {
    HOME: scratch(),
    CORDBOARD_API_URL: url,
    CORDBOARD_LOGIN_URL: url,
    GENESYSCLOUD_OAUTHCLIENT_ID: "sandbox",
    GENESYSCLOUD_OAUTHCLIENT_SECRET: "sandbox",
  };
}

/** A fresh copy of the workspace (see `workspace`, beside this file), and a way to build packages in it. */
export async function workspace() {
  const { stdout } = await run(join(ROOT, "tests/plugin/workspace"), [], { env: process.env });
  const folder = stdout.trim();
  const env = { ...process.env, CARGO_TARGET_DIR: join(folder, "..") };
  return {
    folder,
    binary: (name) => join(folder, "../debug", name),
    cargo: (args, cwd = folder) => cargo(args, { cwd, env }),
  };
}
