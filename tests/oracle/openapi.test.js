// `cordboard openapi`, against an independent validator and the running explorer.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";

import { Validator } from "@seriousme/openapi-schema-validator";
import Ajv from "ajv/dist/2020.js";
import openapiTS, { astToString } from "openapi-typescript";

const BINARY = process.env.CORDBOARD_BIN ?? fileURLToPath(new URL("../../target/debug/cordboard", import.meta.url));
const home = mkdtempSync(join(tmpdir(), "cordboard-openapi-"));
const options = { env: { HOME: home }, cwd: home, encoding: "utf8", maxBuffer: 1 << 28 };
const children = [];

after(() => {
  children.forEach((child) => child.kill());
  rmSync(home, { recursive: true, force: true });
});

function run(...words) {
  const { status, stdout, stderr } = spawnSync(BINARY, words, options);
  assert.deepEqual([status, stderr], [0, ""]);
  return stdout;
}

async function start(...words) {
  const child = spawn(BINARY, [...words, "--port", "0"], { ...options, stdio: ["ignore", "pipe", "ignore"] });
  children.push(child);
  for await (const line of createInterface({ input: child.stdout })) return new URL(line);
  throw new Error("it stopped before it printed its address");
}

const json = (...words) => JSON.parse(run(...words));
const routesOf = (document) =>
  Object.values(document.paths)
    .flatMap(Object.values)
    .filter((route) => route.responses);
const namesOf = (document) => routesOf(document).map((route) => route.operationId);
const schemaOf = (holder) => holder.content["application/json"].schema;
const follow = (document, $ref) =>
  $ref
    .split("/")
    .slice(1)
    .reduce((part, key) => part?.[key], document);

async function assertValid(document) {
  const validator = new Validator();
  assert.deepEqual(await validator.validate(document), { valid: true });
  assert.equal(validator.version, "3.1");
  const references = new Set(JSON.stringify(document).match(/(?<="\$ref":")[^"]+/g));
  assert.deepEqual(
    [...references].filter(($ref) => !follow(document, $ref)),
    [],
  );
  // The validator leaves schemas alone, so they go to the draft's own metaschema.
  const ajv = new Ajv();
  const bodies = routesOf(document).flatMap((route) => Object.values(route.requestBody?.content ?? {}));
  const schemas = [...Object.values(document.components.schemas), ...bodies.map((body) => body.schema)];
  assert.deepEqual(
    schemas.filter((schema) => !ajv.validateSchema(schema)),
    [],
  );
  assert.equal(new Set(namesOf(document)).size, namesOf(document).length);
}

const text = run("openapi");
const whole = JSON.parse(text);
const listed = json("list", "--json");

test("the explorer's API is valid, has every operation, and is the same each time", async () => {
  await assertValid(JSON.parse(text));
  assert.deepEqual(
    listed.filter(({ name }) => whole.paths[`/api/operations/${name}`]?.post.operationId !== name),
    [],
  );
  assert.equal(run("openapi", "--out", "api.json"), "");
  assert.ok(readFileSync(join(home, "api.json"), "utf8") === text);
});

test("areas narrow it to their operations, in any order", async () => {
  const narrow = run("openapi", "--area", "routing", "--area", "Users");
  await assertValid(JSON.parse(narrow));
  const wanted = listed.filter(({ areas }) => areas.includes("routing") || areas.includes("users"));
  assert.deepEqual(namesOf(JSON.parse(narrow)).sort(), wanted.map(({ name }) => name).sort());
  assert.ok(run("openapi", "--area", "users,routing") === narrow);
  const { status, stderr } = spawnSync(BINARY, ["openapi", "--area", "routng"], options);
  assert.deepEqual([status, /did you mean routing/.test(stderr)], [2, true]);
});

test("the platform's routes are valid, and each placeholder is a parameter", async () => {
  const document = JSON.parse(spawnSync(BINARY, ["openapi", "--platform", "--region", "eu-central-1"], options).stdout);
  await assertValid(document);
  const patterns = Object.keys(document.paths).map((path) => path.replaceAll(/{.*?}/g, "{}"));
  assert.equal(new Set(patterns).size, patterns.length);
  for (const [path, routes] of Object.entries(document.paths)) {
    for (const { parameters = [] } of Object.values(routes)) {
      const inPath = parameters.filter((parameter) => parameter.in === "path").map(({ name }) => name);
      assert.deepEqual(inPath.sort(), (path.match(/(?<={).*?(?=})/g) ?? []).sort(), path);
    }
  }
  const names = new Set(namesOf(document));
  assert.deepEqual(
    listed.filter(({ name, path, lifecycle }) => path && lifecycle !== "retired" && !names.has(name)),
    [],
  );
  assert.deepEqual(document.paths["/api/v2/users"].get.security, [{ oauth: ["users"] }, { oauth: ["users:readonly"] }]);
  assert.equal(document.servers[0].variables.domain.default, "mypurecloud.de");
});

test("two different models of one name stay apart", async () => {
  const replyWith = (model) => ({ 200: { schema: { $ref: `#/definitions/${model}` } } });
  // A task's model, since a described one that is named like the platform's is taken for its newer form.
  const get = (operationId) => ({ get: { operationId, tags: ["Kiosks"], responses: replyWith("HolderRow") } });
  const paths = { "/api/v2/kiosks/line": get("getKioskLine"), "/api/v2/kiosks/other": get("getKioskOtherLine") };
  const definitions = { HolderRow: { type: "object", properties: { metres: { type: "number" } } } };
  writeFileSync(join(home, "kiosks.json"), JSON.stringify({ swagger: "2.0", paths, definitions }));
  const synced = { ...options, env: { CORDBOARD_HOME: join(home, "synced") } };
  assert.equal(spawnSync(BINARY, ["spec", "sync", "--file", "kiosks.json"], synced).status, 0);
  const document = JSON.parse(spawnSync(BINARY, ["openapi", "--area", "kiosks,tasks"], synced).stdout);
  await assertValid(document);
  const modelOf = (name) => {
    const reply = schemaOf(document.paths[`/api/operations/${name}`].post.responses[200]);
    const [body] = reply.allOf[1].properties.body.anyOf;
    return (body.items ?? body).$ref;
  };
  const [line, other, holder] = ["getKioskLine", "getKioskOtherLine", "findRoleHolders"].map(modelOf);
  assert.deepEqual([line === other, line === holder], [true, false]);
  assert.match(holder, /HolderRow/);
  assert.deepEqual(Object.keys(follow(document, line).properties), ["metres"]);
  assert.ok(follow(document, holder).properties.divisionId);
});

test("the running explorer's replies fit it", async () => {
  const ajv = new Ajv({ strict: false, validateFormats: false, inlineRefs: false, validateSchema: false });
  // Each model is a schema of its own, so that it is compiled once.
  const shared = (schema) => JSON.parse(JSON.stringify(schema).replaceAll("#/components/schemas/", "model:"));
  Object.entries(whole.components.schemas).forEach(([key, schema]) => ajv.addSchema(shared(schema), `model:${key}`));
  const fits = (schema, value) => ajv.validate(shared(schema), value);
  const [explorer, sandbox] = [await start("explore", "--sandbox", "--no-open"), await start("sandbox")];

  let answer;
  async function ask(route, path, params, token = explorer.searchParams.get("token")) {
    const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
    const request = params ? { method: "POST", headers, body: JSON.stringify(params) } : { headers };
    const reply = await fetch(explorer.origin + path, request);
    const response = route.responses[reply.status] ?? follow(whole, route.responses[`${reply.status}`[0] + "XX"].$ref);
    answer = await reply.json();
    assert.ok(fits(schemaOf(response), answer), `${path}: ${ajv.errorsText()}`);
    return reply.status;
  }
  const post = (name) => whole.paths[`/api/operations/${name}`].post;
  const call = (name, ...rest) => ask(post(name), `/api/operations/${name}`, ...rest);

  assert.equal(await ask(whole.paths["/api/operations"].get, "/api/operations"), 200);
  assert.equal(await ask(whole.paths["/api/operations/{name}"].get, "/api/operations/patchUser"), 200);
  assert.equal(await ask(whole.paths["/api/operations/{name}"].get, "/api/operations/absent"), 404);
  assert.equal(await call("getUsers", { expand: ["skills", "presence"] }), 200);
  assert.equal(await call("postRoutingQueues", { body: { name: "Late" } }), 200);
  assert.equal(await call("getUser", {}), 400);
  assert.equal(await call("getUser", { userId: "absent" }), 502);
  assert.equal(await call("getUsers", {}, "wrong"), 401);

  const byName = whole.paths["/api/operations/{name}"].post;
  assert.equal(await ask(byName, "/api/operations/deleteUser?dryRun=true", { userId: "u" }), 200);

  const plans = whole.paths["/api/plans"].post;
  async function carryOut(request) {
    assert.ok(fits(schemaOf(plans.requestBody), request));
    assert.equal(await ask(plans, "/api/plans", request), 200);
    assert.equal(await ask(whole.paths["/api/plans/{id}/apply"].post, `/api/plans/${answer.id}/apply`, {}), 200);
    assert.equal(await ask(whole.paths["/api/runs/{run}"].get, `/api/runs/${answer.run}?wait=60`), 200);
    return answer;
  }
  const rows = ["Juggling", "Billing"].map((name) => ({ body: { name } }));
  const { id } = await carryOut({ operation: "postRoutingSkills", rows });
  assert.equal((await carryOut({ undo: id })).state, "undone");
  await carryOut({ operation: "patchUser", params: { userId: "email:ana.ribeiro@example.com", body: { title: "X" } } });
  assert.equal(await ask(whole.paths["/api/runs/{run}/stop"].post, `/api/runs/${id}/stop`, {}), 200);
  assert.equal(await ask(plans, "/api/plans", { operation: "patchUser", params: {} }), 400);
  assert.ok(!fits(schemaOf(plans.requestBody), { undo: id, rows }));

  let succeeded = 0;
  const reads = listed.filter(({ effect }) => effect === "read");
  const sample = reads.filter(({ method }, index) => method === null || index % 5 === 0);
  for (const { name, method } of sample) {
    const request = { method: "POST", headers: { authorization: "Bearer sandbox" } };
    const given = method && (await (await fetch(`${sandbox.origin}/sandbox/samples/${name}`, request)).json());
    if ((await call(name, given?.params ?? {})) === 200) succeeded += 1;
  }
  console.log(`${sample.length} replies fitted; ${succeeded} were successes`);
  assert.ok(succeeded > sample.length / 4);

  // The schemas do refuse what is wrong.
  const params = schemaOf(post("patchUser").requestBody);
  assert.ok(fits(params, { userId: "u", body: { version: 1, title: "Lead" } }));
  assert.ok(!fits(params, { userId: "u", body: { title: "Lead" } }) && !fits(params, { body: { version: 1 } }));
  assert.ok(!fits(schemaOf(post("getUser").responses[200]), { status: 200, body: { name: 7 } }));
});

test("a generated TypeScript client compiles, and reads, changes and undoes", async () => {
  // Beside this file, where the client's imports resolve.
  const folder = mkdtempSync(fileURLToPath(new URL("../../node_modules/.client-", import.meta.url)));
  after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "api.ts"), astToString(await openapiTS(json("openapi", "--area", "users", "--with-catalog"), { defaultNonNullable: false })));
  const source = `
    import createClient from "openapi-fetch";
    import type { paths } from "./api.js";
    export async function retitle(baseUrl: string, token: string): Promise<(string | undefined)[]> {
      const { POST, GET } = createClient<paths>({ baseUrl, headers: { Authorization: "Bearer " + token } });
      const userId = "email:ana.ribeiro@example.com";
      const user = (await POST("/api/operations/getUser", { body: { userId } })).data!.body!;
      const body = { version: user.version!, title: "Lead" };
      const patched = (await POST("/api/operations/patchUser", { body: { userId, body } })).data!;
      // @ts-expect-error A title is text.
      void (() => POST("/api/operations/patchUser", { body: { userId, body: { ...body, title: 1 } } }));
      const plan = (await POST("/api/plans", { body: { undo: patched.run! } })).data!;
      const { run } = (await POST("/api/plans/{id}/apply", { params: { path: { id: plan.id } } })).data!;
      const ended = (await GET("/api/runs/{run}", { params: { path: { run }, query: { wait: 60 } } })).data!;
      return [user.state, patched.body!.title, ended.state];
    }`;
  writeFileSync(join(folder, "client.mts"), source);
  const tsc = fileURLToPath(import.meta.resolve("typescript/bin/tsc"));
  const flags = ["--strict", "--skipLibCheck", "--module", "nodenext", "client.mts"];
  const compiled = spawnSync(process.execPath, [tsc, ...flags], { cwd: folder, encoding: "utf8" });
  assert.deepEqual([compiled.stdout, compiled.status], ["", 0]);

  const link = await start("explore", "--sandbox", "--no-open");
  const { retitle } = await import(join(folder, "client.mjs"));
  assert.deepEqual(await retitle(link.origin, link.searchParams.get("token")), ["active", "Lead", "undone"]);
});
