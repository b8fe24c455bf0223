// Sends every operation of the official JavaScript SDK through both clients, and compares what arrives.
//
// Which parameters there are, and how they are spelt, is read from the SDK's own methods. Only the type of each
// value comes from Cordboard.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { buffer, text } from "node:stream/consumers";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";

import currentSdk from "genesys-sdk";
import formerSdk from "genesys-sdk-2021";

const BINARY = process.env.CORDBOARD_BIN ?? fileURLToPath(new URL("../../target/debug/cordboard", import.meta.url));
const AWKWARD = `a/b #1?&=%20+ é日本"'\\<>`;
const COMPARED_HEADERS = /^(accept|accept-language|content-type|if-.*|idempotency-key|x-.*)$/;

const home = mkdtempSync(join(tmpdir(), "cordboard-"));
const described = new Map();
let arrivals = [];
let env;

const recorder = createServer(async (request, response) => {
  arrivals.push({ method: request.method, url: request.url, headers: request.headers, body: await buffer(request) });
  response.writeHead(200, { "Content-Type": "application/json" }).end("{}");
});

before(async () => {
  await once(recorder.listen(0, "127.0.0.1"), "listening");
  const { port } = recorder.address();
  const origin = `http://127.0.0.1:${port}`;
  env = {
    HOME: home,
    CORDBOARD_API_URL: origin,
    GENESYSCLOUD_ACCESS_TOKEN: "oauth-token",
    CORDBOARD_GUEST_TOKEN: "guest-token",
  };
  currentSdk.ApiClient.instance.setGateway({ host: "127.0.0.1", protocol: "http", port });
  formerSdk.ApiClient.instance.config.basePath = origin;
  for (const sdk of [currentSdk, formerSdk]) sdk.ApiClient.instance.setAccessToken("oauth-token");
  await describeAll();
});

after(() => {
  recorder.close();
  recorder.closeAllConnections();
  rmSync(home, { recursive: true });
});

/** Through the explorer's API, since 3,457 runs of `describe` would take minutes. */
async function describeAll() {
  const explorer = spawn(BINARY, ["explore", "--sandbox", "--no-open", "--port", "0"], { env, stdio: "pipe" });
  try {
    const [line] = await once(createInterface({ input: explorer.stdout }), "line");
    const { origin, searchParams } = new URL(line);
    const headers = { Authorization: `Bearer ${searchParams.get("token")}`, "Accept-Encoding": "identity" };
    const get = async (path) => (await fetch(`${origin}/api/operations${path}`, { headers })).json();
    for (const { name } of (await get("")).filter(({ method }) => method !== null)) {
      const { input, aliases, auth } = await get(`/${name}`);
      for (const known of [name, ...aliases]) described.set(known, { name, params: input.properties, auth });
    }
  } finally {
    explorer.kill();
  }
}

/** Each method of an SDK, with its required arguments and the keys of its `opts`. */
function methodsOf(sdk) {
  const methods = new Map();
  for (const [className, Api] of Object.entries(sdk).filter(([name]) => name.endsWith("Api"))) {
    for (const name of Object.getOwnPropertyNames(Api.prototype).filter((name) => name !== "constructor")) {
      const source = Api.prototype[name].toString();
      const declared = source.match(/\(([^)]*)\)/)[1].split(/,\s*/);
      const optional = new Set([...source.matchAll(/opts\['(\w+)'\]/g)].map(([, key]) => key));
      optional.delete("customHeaders");
      methods.set(name, {
        name,
        required: declared.filter((argument) => argument && argument !== "opts"),
        optional: [...optional],
        call: (...values) => new sdk[className]()[name](...values),
      });
    }
  }
  return [...methods.values()];
}

/** The SDK puts `_` before a name that JavaScript reserves. */
function findParam(operation, spelling) {
  const params = Object.entries(described.get(operation).params);
  const named = (wanted) => params.find(([key, schema]) => key === wanted || schema["x-aliases"]?.includes(wanted));
  const key = [spelling, spelling.replace(/^_/, "")].find(named);
  return key && { key, wireName: named(key)[0], schema: named(key)[1] };
}

/** Each value names its parameter, so two that were swapped would show. */
function valueFor(schema, name, position) {
  if (schema["x-in"] === "body") {
    const object = { [AWKWARD]: [1, 2.5, null, false, ""], empty: {}, none: null, z: name, a: [] };
    return schema.type === "array" ? [object, AWKWARD] : schema.type === "string" ? AWKWARD : object;
  }
  if (schema["x-in"] === "header") return `W/"${name}" ;q=0.5`;
  if (schema.type === "array") return [`${name} 1${AWKWARD}`, `${name} 2`];
  return { boolean: position % 2 === 1, integer: position, number: position + 0.25 }[schema.type] ?? name + AWKWARD;
}

function plan(method, withOptional) {
  const params = {};
  const fill = (spelling, position) => {
    // The SDK of 2021 sends 0 and false as empty text, so it is given neither.
    if (!currentNames.has(method.name)) position = position * 2 + 1;
    const param = findParam(method.name, spelling);
    assert.ok(param, `${method.name} does not know ${spelling}`);
    return (params[param.key] = valueFor(param.schema, param.wireName, position));
  };
  const values = method.required.map(fill);
  const options = Object.fromEntries((withOptional ? method.optional : []).map((key, at) => [key, fill(key, at)]));
  return { method, params, values: [...values, options] };
}

/** What must match. The SDK joins arrays with commas, and states a content type even with no body to have one. */
function comparable({ method, url, headers, body }) {
  const [path, search = ""] = url.split("?");
  const query = {};
  for (const [key, value] of new URLSearchParams(search)) (query[key] ??= []).push(...value.split(","));
  const compared = Object.entries(headers).filter(([name]) => COMPARED_HEADERS.test(name));
  const isBodiless = ["GET", "HEAD", "DELETE"].includes(method);
  return {
    method,
    path: path.split("/").map(decodeURIComponent),
    query,
    headers: Object.fromEntries(compared.filter(([name]) => !(isBodiless && name === "content-type"))),
    body: body.toString(),
  };
}

async function record(send) {
  arrivals = [];
  await send();
  return arrivals;
}

async function runBatch(plans) {
  const batch = spawn(BINARY, ["batch", "--concurrency", "1"], { env, stdio: ["pipe", "pipe", "ignore"] });
  const lines = plans.map(({ method, params }) => JSON.stringify({ id: method.name, operation: method.name, params }));
  batch.stdin.end(lines.join("\n"));
  const outcomes = (await text(batch.stdout)).trim().split("\n").map(JSON.parse);
  return outcomes.filter((outcome) => outcome.error);
}

async function compare(plans) {
  const theirs = await record(async () => {
    for (const { method, values } of plans) await method.call(...values);
  });
  const ours = await record(async () => assert.deepEqual(await runBatch(plans), []));
  assert.deepEqual([theirs.length, ours.length], [plans.length, plans.length]);
  plans.forEach(({ method: { name } }, index) => {
    assert.deepEqual({ name, ...comparable(ours[index]) }, { name, ...comparable(theirs[index]) });
    const token = { oauth: "Bearer oauth-token", guest: "Bearer guest-token" }[described.get(name).auth];
    assert.equal(ours[index].headers.authorization, token, name);
    if (token === "Bearer oauth-token") assert.equal(theirs[index].headers.authorization, token, name);
  });
}

const current = methodsOf(currentSdk);
// This one is in neither the description nor its supplement, so there is nothing to generate it from.
const former = methodsOf(formerSdk).filter(({ name }) => name !== "getUserPresencesZoomphone");
const currentNames = new Set(current.map(({ name }) => name));
const everyMethod = [...current, ...former.filter(({ name }) => !currentNames.has(name))];

test("Cordboard has every operation of the two SDKs, and only ten that neither has", () => {
  assert.deepEqual(
    everyMethod.filter(({ name }) => !described.has(name)).map(({ name }) => name),
    [],
  );
  const compared = new Set(everyMethod.map(({ name }) => described.get(name).name));
  assert.equal(compared.size, 3447);
  assert.deepEqual(
    [...described.values()].map(({ name }) => name).filter((name) => !compared.has(name)),
    [
      "deleteQualityKeywordset",
      "deleteQualityKeywordsets",
      "getConversationsChatParticipantCommunicationWrapup",
      "getQualityKeywordset",
      "getQualityKeywordsets",
      "postConversationsChatParticipantCommunicationWrapup",
      "postQualityKeywordsets",
      "postQualitySpotability",
      "putConversationsChatRecordingstate",
      "putQualityKeywordset",
    ],
  );
});

test("every parameter of 2021 is still known, but for one that the supplement lacks", () => {
  const unknown = ({ name, required, optional }) =>
    [...required, ...optional].filter((key) => !findParam(name, key)).map((key) => `${name}.${key}`);
  assert.deepEqual(former.flatMap(unknown), ["getLearningModules.isArchived"]);
});

test("the only parameter that the current SDK lacks is one that it dropped", () => {
  const lacking = ({ name, required, optional }) => {
    const inEither = [...required, ...optional, ...(former.find((old) => old.name === name)?.optional ?? [])];
    const known = inEither.map((key) => findParam(name, key)?.wireName);
    return Object.keys(described.get(name).params).filter((key) => !known.includes(key));
  };
  assert.deepEqual([...new Set(current.flatMap(lacking))], ["useNormalizedMessage"]);
});

test("requests match with every parameter set", () => compare(everyMethod.map((method) => plan(method, true))));

test("requests match with only what is required", async () => {
  // The SDK would send these with no ids at all, which could delete everything.
  const needIds = ["deleteAssistantQueues", "deleteRoutingSkillexpressions"];
  const plans = everyMethod.map((method) => plan(method, false));
  await compare(plans.filter(({ method }) => !needIds.includes(method.name)));
  const refusals = await runBatch(plans.filter(({ method }) => needIds.includes(method.name)));
  assert.deepEqual(
    refusals.map(({ id, error }) => [id, error.kind]),
    needIds.map((name) => [name, "refused"]),
  );
});
