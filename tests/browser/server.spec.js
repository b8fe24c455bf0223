// The HTTP API by itself, with no browser.
import { readFileSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { expect, test } from "./fixtures.js";

/** Node's own client, since `fetch` will not set Host. Takes a line such as `GET /api/session`. */
function ask(launchUrl, line, body, headers = {}) {
  const [method, path] = line.split(" ");
  const { port, searchParams } = new URL(launchUrl);
  const all = { authorization: `Bearer ${searchParams.get("token")}`, ...headers };
  return new Promise((answered, failed) => {
    request({ host: "127.0.0.1", port, method, path, headers: all, agent: false }, async (response) => {
      const text = Buffer.concat(await response.toArray()).toString();
      answered({ status: response.statusCode, headers: response.headers, text });
    })
      .on("error", failed)
      .end(typeof body === "object" ? JSON.stringify(body) : body);
  });
}

const ROUTES = [
  ...["session", "forbidden-operations", "operations", "topics", "history", "files/1", "runs", "runs/1"].map(
    (path) => `GET /api/${path}`,
  ),
  ...["", "/pages", "/job", "/form"].map((path) => `POST /api/operations/getUsers${path}`),
  ...["events", "names", "sign-in"].map((path) => `POST /api/${path}`),
  ...["plans", "plans/lines", "plans/1/apply", "sheets/getUsers/plan", "sheets/export", "runs/1/stop"].map(
    (path) => `POST /api/${path}`,
  ),
  "PUT /api/favourites/getUsers",
];

for (const [what, headers, status] of [
  ["no token", { authorization: "" }, 401],
  ["a wrong token", { authorization: "Bearer 0123" }, 401],
  ["a wrong Host", { host: "example.invalid" }, 403],
  ["a foreign Origin", { origin: "http://example.invalid" }, 403],
  ["another port's Origin", { origin: "http://127.0.0.1:1" }, 403],
]) {
  test(`every route refuses ${what}`, async ({ launchUrl }) => {
    for (const line of ROUTES) expect((await ask(launchUrl, line, undefined, headers)).status, line).toBe(status);
  });
}

test("the page's policy allows no eval and nothing inline", async ({ launchUrl }) => {
  const policy = (await ask(launchUrl, "GET /op/getUsers")).headers["content-security-policy"];
  expect(policy).toContain("script-src 'self';");
  expect(policy).not.toContain("unsafe");
});

test("a body or a file over its limit is refused, and the limit named", async ({ launchUrl }) => {
  for (const [query, limit] of [
    ["", 32],
    ["?file=big.csv", 128],
  ]) {
    const line = `POST /api/operations/postFlowsDatatableImportJobs${query}`;
    const answer = await ask(launchUrl, line, " ".repeat(limit * 2 ** 20 + 1));
    expect(answer).toMatchObject({ status: 413, text: expect.stringContaining(`${limit} MiB`) });
  }
});

test("logins that need a secret are refused", async ({ launchUrl }) => {
  const attempts = [
    ["sign-in", { grant: "client_credentials", clientId: "a", clientSecret: "b" }],
    ["sign-in", { grant: "saml2", assertion: "a" }],
    ["sign-in", { grant: "authorization_code", code: "a", clientSecret: "b" }],
    ["sign-in", { grant: "pkce", clientSecret: "b" }],
    ["sign-in", { grant_type: "refresh_token", refresh_token: "a" }],
    ["operations/loginClientCredentialsGrant", {}],
  ];
  for (const [path, body] of attempts) {
    const { status, text } = await ask(launchUrl, `POST /api/${path}`, body);
    expect([status, JSON.parse(text).error.message]).toEqual([400, "This method is not supported in a browser."]);
  }
});

test("a real org is read-only on every route, in every profile", async ({ rig }) => {
  const sandbox = await rig.sandbox();
  rig.addProfile("other", sandbox, "sandbox");
  const url = await rig.exploreAs("sandbox", sandbox);
  const { key } = JSON.parse((await ask(url, "GET /api/session?profile=other")).text);
  const job = JSON.stringify({ datatableId: "t", body: { importMode: "Append" } });
  for (const headers of [{}, { "x-cordboard-org": key }]) {
    for (const [path, body] of [
      ["deleteUser", { userId: "u" }],
      ["postFlowsDatatableImportJobs/job?file=a.csv", `${job}\nkey\n1`],
    ]) {
      expect((await ask(url, `POST /api/operations/${path}`, body, headers)).text).toMatch(/"refused".*read-only/);
    }
  }
  expect(sandbox.sent).not.toMatch(/(DELETE|POST) \/api/);
});

test("--sandbox offers no profile, and opens none", async ({ rig }) => {
  rig.addProfile("other", await rig.sandbox(), "sandbox");
  const url = await rig.explore(["--sandbox"]);
  expect(JSON.parse((await ask(url, "GET /api/session")).text).profiles).toEqual([]);
  expect((await ask(url, "GET /api/session?profile=other")).status).toBe(400);
});

test("no answer or log line holds the platform's token", async ({ rig }) => {
  const sandbox = await rig.sandbox();
  const url = await rig.exploreAs("sandbox", sandbox, ["-vvv"]);
  const answers = [];
  for (const line of [...ROUTES, "POST /api/operations/getTokensMe"]) answers.push(await ask(url, line));
  const [, token] = /authorization: Bearer (\S{16,})/i.exec(sandbox.sent);
  expect(JSON.stringify(answers)).toContain("Ana Ribeiro");
  expect(JSON.stringify(answers) + rig.log).not.toContain(token);
});

test("history holds no secret, and loses nothing to a second explorer", async ({ rig }) => {
  const urls = [await rig.explore(["--sandbox"]), await rig.explore(["--sandbox"])];
  const run = (n) => ({
    operation: "postUsers",
    params: { body: { name: `${n}`, password: "hunter2" } },
    failed: false,
  });
  await Promise.all(Array.from({ length: 10 }, (_, n) => ask(urls[n % 2], "POST /api/history", run(n))));
  const text = readFileSync(join(rig.home, "explorer.json"), "utf8");
  expect(JSON.parse(text).runs).toHaveLength(10);
  expect(text).not.toContain("hunter2");
});

test("a damaged or newer history file is reported and left alone", async ({ rig }) => {
  const [url, path] = [await rig.explore(["--sandbox"]), join(rig.home, "explorer.json")];
  for (const [content, reason] of [
    ['{"version":1,"favou', "is damaged"],
    ['{"version":2,"favourites":[],"runs":[]}', "newer Cordboard"],
  ]) {
    writeFileSync(path, content);
    expect((await ask(url, "PUT /api/favourites/getUsers")).text).toContain(reason);
    expect(readFileSync(path, "utf8")).toBe(content);
  }
});
