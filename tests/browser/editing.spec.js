// Forms that change things, with no reply faked.
import { expect, test } from "./fixtures.js";

const LOADED = "What you leave alone stays";

async function editQueue(explorer, body) {
  const queue = await explorer.call("postRoutingQueues", { body });
  await explorer.open("putRoutingQueue", { queueId: queue.id });
  await explorer.page.getByText(LOADED).waitFor();
  const read = () => explorer.call("getRoutingQueue", { queueId: queue.id });
  const colleagueSets = async (fields) =>
    explorer.call("putRoutingQueue", { queueId: queue.id, body: { ...(await read()), ...fields } });
  return { queue, read, colleagueSets };
}

for (const [operation, list, key, field] of [
  ["putRoutingQueue", "getRoutingQueues", "queueId", "description"],
  ["patchUser", "getUsers", "userId", "title"],
]) {
  test(`${operation}'s form makes the same requests as the HTTP API`, async ({ explorer, page, rig }) => {
    const sandboxes = [await rig.sandbox(), await rig.sandbox()];
    await explorer.enter(await rig.exploreAs("sandbox", sandboxes[0], ["--allow-writes"]));
    const { id } = await explorer.first(list);
    await explorer.open(operation, { [key]: id, body: { [field]: "Typed over" } });
    await page.getByText("Editing").waitFor();
    await page.locator(`#root_body_${field}`).fill("The same");
    await explorer.press("Run");
    await explorer.confirm();

    await explorer.enter(await rig.exploreAs("sandbox", sandboxes[1], ["--allow-writes"]));
    const post = async (path, data) => (await page.request.post(`${explorer.origin}/api/${path}`, { data })).json();
    const plan = await post("plans", { operation, params: { [key]: id, body: { [field]: "The same" } } });
    const { run } = await post(`plans/${plan.id}/apply`);
    await page.request.get(`${explorer.origin}/api/runs/${run}?wait=60`);
    expect(sandboxes[0].writes()).toEqual([[expect.any(String), expect.any(String), expect.stringContaining("same")]]);
    expect(sandboxes[0].writes()).toEqual(sandboxes[1].writes());
  });
}

test("a PUT keeps every field, even when Run comes before the load", async ({ explorer, page }) => {
  const { id } = await explorer.call("postRoutingQueues", { body: { name: "Future", fromTheFuture: { kept: true } } });
  await explorer.open("putRoutingQueue", { body: { description: "Changed" } });
  await page.locator("#root_queueId").fill(id);
  await explorer.press("Run");
  await expect(explorer.dialog.getByRole("row")).toHaveText(["FieldBeforeAfter", "Descriptionnot setChanged"]);
  await explorer.confirm();
  const queue = await explorer.call("getRoutingQueue", { queueId: id });
  expect(queue).toMatchObject({ name: "Future", description: "Changed", fromTheFuture: { kept: true } });
});

test("a PUT keeps what someone else changed, before Run or after, at any depth", async ({ explorer, page }) => {
  const acwSettings = { wrapupPrompt: "MANDATORY_TIMEOUT", timeoutMs: 30000 };
  const { read, colleagueSets } = await editQueue(explorer, { name: "Shared", acwSettings });
  await explorer.press("ACW settings");
  await page.locator("#root_body_acwSettings_timeoutMs").fill("45000");
  await colleagueSets({ acwSettings: { ...acwSettings, wrapupPrompt: "MANDATORY_FORCED_TIMEOUT" } });
  await explorer.press("Run");
  await expect(explorer.dialog.getByRole("row")).toHaveText([/Field/, /Timeout ms3000045000/]);
  await colleagueSets({ description: "Theirs" });
  const plans = explorer.watchPlans();
  await explorer.confirm();
  expect([plans.made, plans.applied.length]).toEqual([0, 1]);
  expect(await read()).toMatchObject({
    description: "Theirs",
    acwSettings: { wrapupPrompt: "MANDATORY_FORCED_TIMEOUT", timeoutMs: 45000 },
  });
});

test("a conflict is shown, before Confirm or after, and can be planned again", async ({ explorer, page }) => {
  const { read, colleagueSets } = await editQueue(explorer, { name: "Contested", description: "First" });
  await page.locator("#root_body_description").fill("Mine");
  await colleagueSets({ description: "Theirs" });
  await explorer.press("Run");
  await expect(explorer.dialog).toContainText("Someone else has changed this");
  await expect(page.getByRole("button", { name: "Confirm" })).toHaveCount(0);
  await explorer.press("Plan again");
  await expect(explorer.dialog.getByRole("row").last()).toHaveText("DescriptionTheirsMine");

  await colleagueSets({ description: "Later" });
  await explorer.confirm();
  await expect(explorer.reply).toContainText("Someone else has changed this");
  await expect(page.getByRole("button", { name: "Undo" })).toHaveCount(0);
  expect((await read()).description).toBe("Later");
  await explorer.press("Plan again");
  await expect(explorer.dialog.getByRole("row").last()).toHaveText("DescriptionLaterMine");
  await explorer.confirm();
  expect((await read()).description).toBe("Mine");
});

test("a field that is blanked in a PUT is cleared", async ({ explorer, page }) => {
  const { read } = await editQueue(explorer, { name: "Blanked", description: "Going" });
  await page.locator("#root_body_description").clear();
  await explorer.press("Run");
  await expect(explorer.dialog.getByRole("row").last()).toHaveText("DescriptionGoingnot set");
  await explorer.confirm();
  expect((await read()).description).toBeUndefined();
});

test("adding to a user's certifications and profile skills keeps those that they have", async ({ explorer, page }) => {
  const created = await explorer.call("postUsers", { body: { name: "Certified", email: "certified@example.com" } });
  const [userId, kept] = [created.id, { certifications: ["First aid"], profileSkills: ["Welsh"] }];
  await explorer.call("patchUser", { userId, body: { version: created.version, ...kept } });
  await explorer.open("patchUser", { userId });
  await page.getByText("Editing").waitFor();
  for (const [label, field, added] of [
    ["Certifications", "certifications", "Forklift"],
    ["Profile skills", "profileSkills", "Basque"],
  ]) {
    await explorer.addField("Body", label);
    await explorer.press(`Add item to ${label}`);
    await page.locator(`#root_body_${field}_1`).fill(added);
  }
  await explorer.press("Run");
  await explorer.confirm();
  const { certifications, profileSkills } = await explorer.call("getUser", { userId, expand: Object.keys(kept) });
  expect([...certifications, ...profileSkills].sort()).toEqual(["Basque", "First aid", "Forklift", "Welsh"]);
});

test("a delete names what will go, and Cancel sends nothing", async ({ explorer }) => {
  const user = await explorer.first("getUsers");
  const plans = explorer.watchPlans();
  await explorer.open("deleteUser", { userId: user.id });
  await explorer.press("Run");
  await expect(explorer.dialog.getByRole("heading")).toHaveText(`Delete “${user.name}”?`);
  await explorer.press("Cancel");
  await expect(explorer.dialog).toBeHidden();
  expect([plans.applied, (await explorer.call("getUser", { userId: user.id })).state]).toEqual([[], "active"]);
});

test("a data table's row takes its form from that table, and loads whole", async ({ explorer, page }) => {
  const datatableId = (await explorer.first("getFlowsDatatables")).id;
  const row = { key: "0900", city: "Leeds", open: false, priority: 2 };
  await explorer.call("postFlowsDatatableRows", { datatableId, body: row });
  await explorer.open("putFlowsDatatableRow", { datatableId, rowId: "0900" });
  await page.getByRole("textbox", { name: "Priority" }).fill("3");
  await explorer.press("Run");
  await explorer.confirm();
  const now = await explorer.call("getFlowsDatatableRow", { datatableId, rowId: "0900", showbrief: false });
  expect(now).toEqual({ ...row, priority: 3 });
  await explorer.open("postFlowsDatatableRows", { datatableId });
  await expect(page.locator("#root_body_key")).toBeVisible();
});

test("a reference in a body is picked by name", async ({ explorer }) => {
  const { read } = await editQueue(explorer, { name: "Moving" });
  const division = (await explorer.call("getAuthorizationDivisions")).entities.at(-1);
  await explorer.press("Division");
  await explorer.pick("#root_body_division_id", division.name);
  await explorer.press("Run");
  await explorer.confirm();
  expect((await read()).division).toMatchObject({ id: division.id, name: division.name });
});

test("a PATCH offers a field that the object lacks, even if it cannot be read", async ({ explorer, page }) => {
  const { id } = await explorer.call("postUsers", { body: { name: "Untitled", email: "untitled@example.com" } });
  for (const userId of [id, "nobody"]) {
    await explorer.open("patchUser");
    await page.locator("#root_userId").fill(userId);
    await page.locator("#root_body_version").fill("1");
    await page.locator("#root_body_title").fill("Lead");
    expect(await explorer.planned()).toEqual({ userId, body: { version: 1, title: "Lead" } });
  }
});

test("a PUT whose object cannot be read warns that fields may be cleared", async ({ explorer }) => {
  const [{ conversationId }] = await explorer.recentCalls();
  await explorer.open("putConversationTags", { conversationId, body: { externalTag: "vip" } });
  await explorer.press("Run");
  await expect(explorer.dialog.getByRole("alert")).toContainText("may be cleared");
});

test("the second click of a double click does not confirm", async ({ explorer, page }) => {
  await explorer.open("postRoutingSkills", { body: { name: "Double" } });
  const plans = explorer.watchPlans();
  await explorer.press("Run");
  await page.getByRole("button", { name: "Confirm" }).hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(explorer.dialog).toBeVisible();
  await explorer.confirm();
  expect(plans.applied).toHaveLength(1);
});
