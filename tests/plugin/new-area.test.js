// `cordboard new-area`, and the generator on the crate that it writes.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { CORDBOARD, ROOT, cargo, cleanUp, onSandbox, run, scratch, workspace } from "./rig.js";

after(cleanUp);

const newArea = (cwd, args, code = 0) => run(CORDBOARD, ["new-area", ...args], { cwd, code });

function edit(file, change) {
  writeFileSync(file, change(readFileSync(file, "utf8")));
}

async function dependencies(crate) {
  const { stdout } = await cargo(["metadata", "--no-deps", "--format-version", "1"], { cwd: crate });
  return JSON.parse(stdout).packages[0].dependencies.filter(({ name }) => name.startsWith("cordboard"));
}

test("the crate passes its test, lists its samples, and takes the generator's module", async () => {
  const copy = await workspace();
  await newArea(join(copy.folder, "written"), ["parcel-depot", "--path", ".."]);
  const crate = join(copy.folder, "written/parcel-depot");
  // As a member it reuses the workspace's build. `scripts/release-check new-area` builds it alone.
  edit(join(crate, "Cargo.toml"), (text) => text.slice(0, text.indexOf("[workspace]")));
  edit(join(copy.folder, "Cargo.toml"), (text) => text.replace("members = [", '$&"written/parcel-depot", '));
  const inCrate = (...args) => copy.cargo(args, crate);

  const tested = await inCrate("test");
  assert.match(tested.stdout, /a_new_note_is_listed_and_found_by_name \.\.\. ok/);
  assert.doesNotMatch(tested.stderr, /warning: `parcel-depot`/);
  const binary = copy.binary("parcel-depot");
  assert.match((await run(binary, ["list", "--area", "parcel-depot"])).stdout, /getParcelDepotNotes/);

  await cargo(["build", "-p", "cordboard-generator"], { cwd: ROOT });
  const generate = (file) => run(copy.binary("cordboard-generator"), [file, "--into", crate], { env: process.env });
  await generate(join(ROOT, "generator/tests/lockers.json"));
  assert.doesNotMatch((await inCrate("build")).stderr, /warning: `parcel-depot`/);
  const env = await onSandbox(binary);
  const call = async (...args) => JSON.parse((await run(binary, ["call", ...args], { env })).stdout);
  const { id } = await call("createLocker", "body.name=Pier", "body.address.straße=Kai 1");
  assert.equal((await call("getLockersByLockerId", "locker_id=name:Pier")).id, id);
  assert.equal((await call("list-lockers", "--all"))[0].address.straße, "Kai 1");
});

test("it resolves afresh inside another workspace's folder, from a path that stays text", async () => {
  const outer = scratch();
  writeFileSync(join(outer, "Cargo.toml"), "[workspace]\nmembers = []\n");
  const checkout = join(outer, `it's "50%name%" \\ü`);
  mkdirSync(checkout);
  for (const entry of readdirSync(ROOT)) symlinkSync(join(ROOT, entry), join(checkout, entry));
  await newArea(outer, ["store_hours", "--path", checkout]);

  const crate = join(outer, "store_hours");
  assert.ok((await dependencies(crate)).every(({ path }) => path.includes(`it's "50%name%" \\ü`)));
  const tree = async (...flags) => (await cargo(["tree", "-e", "normal", ...flags], { cwd: crate })).stdout;
  assert.match(await tree(), /cordboard-cli v/);
  assert.doesNotMatch(await tree("--no-default-features"), /cordboard-cli v|tokio v/);
  await run("cargo", ["fmt", "--check"], { cwd: crate, env: process.env });
});

test("it depends on the git repository that is named, or else says that it needs the registry", async () => {
  const folder = scratch();
  await newArea(folder, ["booths", "--git", 'file:///srv/a"b.git']);
  for (const { source } of await dependencies(join(folder, "booths")))
    assert.equal(source, "git+file:///srv/a%22b.git");

  const version = (await run(CORDBOARD, ["--version"])).stdout.trim().split(" ")[1];
  assert.ok((await newArea(folder, ["stalls"])).stderr.includes(`Cordboard ${version} from the registry`));
  const requirements = (await dependencies(join(folder, "stalls"))).map(({ req }) => req);
  assert.deepEqual(requirements, Array(3).fill(`^${version}`));
});

test("what would not build or start is refused, and nothing is written", async () => {
  const folder = scratch();
  mkdirSync(join(folder, "mine"));
  const refusals = [
    ...["", "../up", "Kiosks", "9lives", "a--b", "a-", "a b", "größe"].map((name) => [[name], /cannot name an area/]),
    ...["type", "std", "build", "con", "serde", "cordboard-cli"].map((name) => [[name], /is reserved by/]),
    [["x".repeat(41)], /at most 40/],
    [["routing"], /already an area/],
    [["workforcemanagement"], /already an area/],
    [["externalcontacts-contact"], /clash with `getExternalcontactsContactNotes`/],
    [["mine"], /already exists/],
    [["booths", "--path", "mine"], /not the top folder of a checkout/],
    [["booths", "--git", "git@example.com:cordboard.git"], /takes a URL/],
    [["booths", "--git", "file:///a", "--path", ROOT], /cannot be used with/],
  ];
  for (const [args, cause] of refusals) assert.match((await newArea(folder, args, 2)).stderr, cause);
  assert.deepEqual(readdirSync(folder, { recursive: true }), ["mine"]);
});
