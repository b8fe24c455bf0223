// What depending on Cordboard brings, and the usual mistakes in doing so.

import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { ROOT, cargo, cleanUp, run, scratch, workspace } from "./rig.js";

after(cleanUp);

/** An empty library outside the workspace. */
function crate(manifest) {
  const folder = scratch();
  mkdirSync(join(folder, "src"));
  writeFileSync(join(folder, "src/lib.rs"), "");
  writeFileSync(join(folder, "Cargo.toml"), manifest);
  return folder;
}

function dependent(...dependencies) {
  const folder = crate(`[package]\nname = "mine"\nedition = "2024"\n[dependencies]\n${dependencies.join("\n")}`);
  copyFileSync(join(ROOT, "Cargo.lock"), join(folder, "Cargo.lock"));
  return folder;
}

const at = (folder) => `path = ${JSON.stringify(folder)}`;

async function compiled(folder) {
  const { stdout } = await cargo(["tree", "-e", "normal,build", "--prefix", "none"], { cwd: folder });
  return [...new Set(stdout.match(/^\S+/gm))].sort();
}

test("a crate that is not linked, and a name that is registered twice, are both explained", async () => {
  const copy = await workspace();
  // With the command line beside it, the registry has the features that it is already built with.
  await copy.cargo(["build", "-p", "stalls", "-p", "kiosks"]);
  const find = async (program, name) => (await run(copy.binary(program), [name])).stdout;

  assert.equal(await find("one-forgotten", "getPitches"), "stalls\n");
  assert.match(await find("one-forgotten", "getBooths"), /its crate may not be linked: add `use its_crate as _;`/);
  const twice = await find("both-linked", "getBooths");
  assert.match(twice, /`getPitches` is registered twice, by (`booths` and by `stalls`|`stalls` and by `booths`)/);
});

test("two versions of the registry fail before anything is compiled", async () => {
  const [links] = readFileSync(join(ROOT, "registry/Cargo.toml"), "utf8").match(/^links = .*/m);
  const next = crate(`[package]\nname = "cordboard-registry"\nversion = "99.0.0"\nedition = "2024"\n${links}`);
  copyFileSync(join(ROOT, "registry/build.rs"), join(next, "build.rs"));
  const cwd = dependent(`cordboard = { ${at(join(ROOT, "sdk"))} }`, `cordboard-registry = { ${at(next)} }`);
  const { stderr } = await cargo(["tree"], { cwd, code: 101 });
  assert.match(stderr, /links to the native library `cordboard-registry`, but it conflicts/);
});

test("the routing feature compiles only what routing needs", async () => {
  const names = await compiled(dependent(`cordboard = { ${at(join(ROOT, "sdk"))}, features = ["routing"] }`));
  const ours = names.filter((name) => name.startsWith("cordboard-")).map((name) => name.replace("cordboard-", ""));
  // Some operations with the tag Routing have Analytics first, and live in that crate.
  assert.deepEqual(ours, ["analytics", "executor", "files", "kinds", "macros", "models", "registry", "routing"]);
  assert.doesNotMatch(names.join(" "), /axum|clap|redis/);
});

test("the example is a library without the command line", async () => {
  const names = await compiled(
    dependent(`kiosks = { ${at(join(ROOT, "examples/kiosks"))}, default-features = false }`),
  );
  assert.ok(names.includes("cordboard-registry"));
  assert.doesNotMatch(names.join(" "), /cordboard-cli|axum|clap/);
});
