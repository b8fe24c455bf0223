// What a new user does from the home page, with no reply faked.
import { expect, test } from "./fixtures.js";

test("find a user by email and change their title", async ({ explorer, page }) => {
  const { id, email, title, version } = await explorer.first("getUsers");
  await explorer.start("change someone’s job title", "patchUser");
  await explorer.pick("#root_userId", email);
  await page.locator("#root_body_title").fill("Team lead");
  await explorer.press("Run");
  await expect(explorer.dialog.getByRole("row").last()).toHaveText(["Title", title, "Team lead"].join(""));
  await expect(explorer.dialog).toContainText(/About \d+ calls?, \d+ seconds?/);
  await explorer.confirm();
  expect((await explorer.call("getUser", { userId: id })).title).toBe("Team lead");
  await expect(page.locator("#root_body_version")).toHaveValue(String(version + 1));
});

test("add a user to a queue by name", async ({ explorer }) => {
  const user = await explorer.call("postUsers", { body: { name: "Noor Haddad", email: "noor@example.com" } });
  await explorer.start("add someone to a queue", "postRoutingQueueMembers");
  await explorer.pick("#root_queueId", "supp", "Support");
  await explorer.press("Add item to Body");
  await explorer.pick("#root_body_0_id", "noor@", "Noor Haddad");
  await explorer.press("Run");
  await expect(explorer.dialog).toContainText("Support");
  await expect(explorer.dialog).toContainText("Noor Haddad");
  await explorer.press("Confirm");
  await expect(explorer.reply).toContainText("200 OK");
  const { entities } = await explorer.call("getUserQueues", { userId: user.id });
  expect(entities.map(({ name }) => name)).toEqual(["Support"]);
});

test("list all users", async ({ explorer }) => {
  const { total, pageCount } = await explorer.call("getUsers");
  expect(pageCount).toBeGreaterThan(1);
  await explorer.start("list everybody", "getUsers");
  await explorer.press("Fetch all pages");
  await expect(explorer.reply.getByText(`${total} rows`, { exact: true })).toBeVisible();
  await expect(explorer.reply).toContainText("200 OK");
});

test("find a call by phone number and see its timeline", async ({ explorer, page }) => {
  const calls = await explorer.recentCalls();
  const callerOf = ({ participants }) => participants[0].sessions[0].ani;
  const call = calls.at(-1);
  await explorer.start("conversation details query", "postAnalyticsConversationsDetailsQuery");
  await explorer.press("Last 7 days");
  await explorer.addField("Body", "Segment filters");
  await page.locator("#root_body_segmentFilters_0_type").selectOption("and");
  await explorer.press("Predicates");
  for (const name of ["Dimension", "Value"]) {
    await page.locator("#root_body_segmentFilters_0_predicates_0").getByRole("button", { name: "Add field" }).click();
    await explorer.chooseInDialog(name);
  }
  await page.getByLabel("Dimension", { exact: true }).selectOption("ani");
  await page.getByLabel("Value", { exact: true }).fill(callerOf(call));
  await explorer.press("Run");
  await expect(explorer.reply).toContainText(call.conversationId);
  await expect(explorer.reply).not.toContainText(
    calls.find((other) => callerOf(other) !== callerOf(call)).conversationId,
  );
  await page.getByRole("tab", { name: "Timeline" }).click();
  await expect(explorer.reply).toContainText("· customer");
  await expect(page.getByRole("img", { name: /^interact, / }).first()).toBeVisible();
});

test("meet a 403", async ({ explorer, page, rig }) => {
  await explorer.enter(await rig.exploreAs("limited", await rig.sandbox()));
  await explorer.open("getFlowsDatatables");
  await expect(page.getByText("Your access: unknown")).toBeVisible();
  await explorer.press("Run");
  for (const text of ["You do not have permission", "architect:datatable:view", /for support: [\da-f-]{36}/]) {
    await expect(page.getByRole("alert")).toContainText(text);
  }
});
