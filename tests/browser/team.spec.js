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
  await page.getByRole("searchbox").fill(words);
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

const WITH_APPROVAL = `
[[admins]]
roles = ["Agent"]

[[allow]]
everyone = true
areas = ["*"]
effects = ["read"]

[[allow]]
roles = ["Master Admin"]
operations = ["patchUser"]
effects = ["write"]
fields = ["title"]
approval = { always = true }
`;

async function askForApproval({ page }, reason) {
  await expect(page.getByRole("button", { name: "Confirm" })).toHaveCount(0);
  await page.getByLabel("Reason for the approver").fill(reason);
  await page.getByRole("button", { name: "Ask for approval" }).click();
  await page.getByRole("link", { name: "See the request" }).click();
  await expect(page.getByRole("status").first()).toHaveText("Waiting");
}

async function decide({ page }, reason, button) {
  await page.getByRole("banner").getByRole("link", { name: "Approvals" }).click();
  const waiting = page.getByRole("region", { name: "Waiting for you" }).getByRole("listitem");
  await waiting.filter({ hasText: reason }).getByRole("link").click();
  const shown = await page.getByRole("table", { name: "Changes" }).innerText();
  await page.getByRole("button", { name: button }).click();
  await expect(page.getByRole("button", { name: button })).toHaveCount(0);
  return shown;
}

test("a change waits for an approver, from an object's page, a form, a sheet and an undo", async ({
  office,
  signIn,
}) => {
  await office.configure(WITH_APPROVAL);
  const origin = (await office.serve()).url;
  const [admin, agent, user] = (await office.platform("users")).entities;
  const title = async () => (await office.platform(`users/${user.id}`)).title;
  const author = await signIn(`${origin}/o/user/${user.id}`, admin);
  const approver = await signIn(`${origin}/`, agent);
  const { page } = author;

  await author.press("Edit Title");
  await expect(page.getByRole("button", { name: "Edit Department" })).toHaveCount(0);
  await page.getByLabel("Title", { exact: true }).fill("Head of care");
  await author.press("Review");
  await askForApproval(author, "Promoted");
  await expect(page.getByRole("button", { name: "Approve" })).toHaveCount(0);
  expect(await title()).toBe(user.title);
  expect(await decide(approver, "Promoted", "Approve")).toContain("Head of care");
  await expect(page.getByRole("table", { name: "What was done" })).toContainText("Head of care");
  await expect.poll(title).toBe("Head of care");

  await author.open("patchUser", { userId: user.id });
  await page.locator("#root_body_title").fill("Chief");
  await expect(page.locator("#root_body_department")).toHaveCount(0);
  await author.press("Run");
  await askForApproval(author, "Promoted again");
  expect(await decide(approver, "Promoted again", "Decline")).toContain("Chief");
  await expect(page.getByRole("status").first()).toHaveText("Declined");

  await author.openSheet("patchUser");
  await author.drop("titles.csv", `userId,body.title\n${agent.id},Coach\n`);
  await askForApproval(author, "From the sheet");
  await author.press("Withdraw");
  await expect(page.getByRole("status").first()).toHaveText("Withdrawn");

  await (await history(author)).first().getByRole("button", { name: "Undo" }).click();
  await askForApproval(author, "Too soon");
  await decide(approver, "Too soon", "Approve");
  await expect.poll(title).toBe(user.title);

  await approver.page.getByRole("link", { name: "Admin" }).click();
  await approver.page.getByRole("searchbox", { name: "Object" }).fill(user.id);
  await approver.press("Filter");
  await expect(approver.page.getByRole("region", { name: "Runs" })).toContainText(admin.name);
  await approver.page.getByRole("tab", { name: "Audit log" }).click();
  await expect(approver.page.getByRole("table", { name: "Audit log" })).toContainText(`Approved by ${agent.name}`);
  await approver.page.getByRole("tab", { name: "Access" }).click();
  await approver.press("End session");
  await approver.dialog.getByRole("button", { name: "End session" }).click();
  await expect(approver.page.getByRole("region", { name: "Sessions" })).not.toContainText(admin.name);
  await page.reload();
  await expect(page.getByRole("link", { name: "Sign in" })).toBeVisible();
});
