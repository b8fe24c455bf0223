import { test as base } from "@playwright/test";
import { expect, Explorer } from "./fixtures.js";
import { Rig } from "./rig.js";
import { Office } from "./team.js";

const POLICY = `
[[allow]]
roles = ["Master Admin"]
areas = ["users", "groups"]
effects = ["read", "write", "delete"]
with_reads = true

[[allow]]
roles = ["Agent"]
operations = ["getRoutingSkills", "postRoutingSkills", "deleteRoutingSkill", "getUsers"]
effects = ["read", "write", "delete"]
with_reads = true
`;

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  office: async ({}, use) => {
    const rig = new Rig();
    const office = new Office(rig.home, await rig.sandbox());
    await use(office);
    await office.close();
    await rig.close();
  },

  /** Signs someone in, in a browser of their own. A script error or a breach of the page's policy fails the test. */
  signIn: async ({ browser }, use) => {
    const [contexts, faults] = [[], []];
    await use(async (address, { name, email }) => {
      contexts.push(await browser.newContext({ ignoreHTTPSErrors: true }));
      const page = await contexts.at(-1).newPage();
      const explorer = Object.assign(new Explorer(page), { origin: new URL(address).origin });
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("console", (line) => /Content Security Policy/i.test(line.text()) && faults.push(line.text()));
      await page.goto(address);
      await page.getByRole("link", { name: "Sign in" }).click();
      await page.getByLabel("Email").fill(email);
      await page.getByRole("button", { name: "Allow" }).click();
      await expect(page.getByRole("banner")).toContainText(name);
      await expect(page).toHaveURL(address);
      return explorer;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});

/** From the page, with its cookie. */
const ask = ({ page }, path) => page.evaluate(async (path) => (await fetch(path)).text(), path);

async function found({ page, origin }, words) {
  await page.goto(`${origin}/`);
  await page.getByLabel("Search operations").fill(words);
  return page.getByRole("region", { name: "Search results" });
}

async function history({ page }) {
  await page.getByRole("link", { name: "History" }).click();
  return page.getByRole("region", { name: "Runs" }).getByRole("listitem");
}

async function retitle(explorer, user, title) {
  await explorer.open("patchUser", { userId: user.id });
  await explorer.page.locator("#root_body_title").fill(title);
  await explorer.press("Run");
  await explorer.confirm();
}

async function undoLast(explorer) {
  await (await history(explorer)).first().getByRole("button", { name: "Undo" }).click();
  await explorer.press("Confirm");
  await expect(explorer.dialog.getByRole("heading")).toHaveText("Undid 1 change");
  await explorer.press("Close");
}

test("two roles get different operations, and neither sees or undoes the other's runs", async ({ office, signIn }) => {
  await office.configure(POLICY);
  const origin = (await office.serve()).url;
  // The second user is an Agent, whose group lets them manage skills on the platform.
  const [admin, agent] = (await office.platform("users")).entities;
  const ana = await signIn(`${origin}/op/getUsers`, admin);
  const lead = await signIn(`${origin}/`, agent);

  const [cookie, ...others] = await ana.page.context().cookies();
  expect([cookie, others]).toMatchObject([{ httpOnly: true, secure: true, sameSite: "Lax" }, []]);

  const link = (name) => `a[href="/op/${name}"]`;
  for (const [words, name, holder, other] of [
    ["create user", "postUsers", ana, lead],
    ["create skill", "postRoutingSkills", lead, ana],
  ]) {
    await expect((await found(holder, words)).locator(link(name))).toBeVisible();
    const answered = other.page.waitForResponse((reply) => reply.url().includes(words.replace(" ", "+")));
    const results = await found(other, words);
    expect(await (await answered).text()).not.toContain(`"${name}"`);
    await expect(results.locator(link(name))).toHaveCount(0);
  }
  await lead.page.goto(`${origin}/op/patchUser`);
  await expect(lead.page.getByText("does not allow you patchUser")).toBeVisible();
  await expect(lead.page.locator("form")).toHaveCount(0);

  await retitle(ana, agent, "Changed by Ana");
  await lead.open("postRoutingSkills", { body: { name: "Juggling" } });
  await lead.press("Run");
  await lead.confirm();
  const state = async () => [
    (await office.platform(`users/${agent.id}`)).title,
    (await office.platform("routing/skills?name=Juggling")).entities.length,
  ];
  await expect(await history(ana)).toHaveText([/user/]);
  await expect(await history(lead)).toHaveText([/skill/]);
  for (const [owner, other] of [
    [ana, lead],
    [lead, ana],
  ]) {
    const [{ id }] = JSON.parse(await ask(owner, "/api/runs")).runs;
    expect(await ask(other, `/api/runs/${id}`)).toContain("there is no run");
  }
  expect(await state()).toEqual(["Changed by Ana", 1]);

  await undoLast(lead);
  expect(await state()).toEqual(["Changed by Ana", 0]);
  await undoLast(ana);
  expect(await state()).toEqual([agent.title, 0]);

  await ana.press("Sign out");
  await expect(ana.page.getByRole("link", { name: "Sign in" })).toBeVisible();
  expect(office.sandbox.count("DELETE /api/v2/tokens/me")).toBe(1);
  expect(JSON.parse(await ask(lead, "/api/session")).person.email).toBe(agent.email);
});

test("with two replicas behind a TLS proxy, stopping one signs nobody out", async ({ office, signIn }) => {
  await office.startRedis();
  const origin = await office.startProxy();
  await office.configure(POLICY, `public_url = "${origin}"`);
  const [first, second] = await Promise.all([office.serve(), office.serve()]);
  const [admin, agent] = (await office.platform("users")).entities;
  const [ana, lead] = [await signIn(`${origin}/`, admin), await signIn(`${origin}/`, agent)];
  expect(await ana.page.context().cookies()).toMatchObject([{ name: "__Host-cordboard_session", secure: true }]);
  await retitle(ana, agent, "Before the stop");
  await lead.open("getRoutingSkills");
  expect(Math.min(first.served, second.served)).toBeGreaterThan(0);

  expect(await first.stop()).toBe(0);
  await lead.press("Run");
  await expect(lead.reply).toContainText("Technical Support");

  // One that has never seen them takes over from the other too.
  await office.serve();
  expect(await second.stop()).toBe(0);
  for (const [{ page }, { name }] of [
    [ana, admin],
    [lead, agent],
  ]) {
    await page.reload();
    await expect(page.getByRole("banner")).toContainText(name);
  }
  await undoLast(ana);
  expect((await office.platform(`users/${agent.id}`)).title).toBe(agent.title);
  expect(office.sandbox.count("grant_type=authorization_code")).toBe(2);
});
