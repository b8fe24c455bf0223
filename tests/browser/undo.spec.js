// Previews, tasks and undo, with no reply faked.
import { expect, test } from "./fixtures.js";

test("a single write is undone from its reply, and the history says so", async ({ explorer, page, rig }) => {
  await explorer.enter(await rig.explore(["--sandbox"]));
  const { id: userId, title } = await explorer.first("getUsers");
  await explorer.open("patchUser", { userId, body: { title: "Mistake" } });
  await explorer.press("Run");
  await expect(explorer.dialog).toContainText("Mistake");
  await expect(explorer.dialog).not.toContainText("undone");
  await explorer.press("Confirm");
  await explorer.press("Undo");
  await expect(explorer.dialog).toContainText(`Before: MistakeAfter: ${title}`);
  expect((await explorer.call("getUser", { userId })).title).toBe("Mistake");
  await explorer.press("Confirm");
  await expect(explorer.dialog.getByRole("heading")).toHaveText("Undid 1 change");
  expect((await explorer.call("getUser", { userId })).title).toBe(title);
  await explorer.press("Close");
  await page.getByRole("link", { name: "History" }).click();
  await expect(page.getByRole("region", { name: "Runs" }).getByRole("listitem")).toHaveText([/1 change made.*Undone/]);
});

test("a write by the HTTP API names its run, which the history undoes", async ({ explorer, page, rig }) => {
  await explorer.enter(await rig.explore(["--sandbox"]));
  const post = async (name, data) =>
    (await page.request.post(`${explorer.origin}/api/operations/${name}`, { data })).json();
  const { run, body } = await post("postRoutingQueues", { body: { name: "Short-lived" } });
  expect(await post("getRoutingQueue", { queueId: body.id })).toEqual({ status: 200, body });
  const { runs } = await (await page.request.get(`${explorer.origin}/api/runs`)).json();
  expect(runs.map(({ id }) => id)).toEqual([run]);
  await page.goto(`${explorer.origin}/history`);
  await explorer.press("Undo");
  await explorer.press("Confirm");
  await expect(explorer.dialog.getByRole("heading")).toHaveText("Undid 1 change");
  expect((await post("getRoutingQueue", { queueId: body.id })).error.status).toBe(404);
});

test("what cannot be undone is said before Confirm, and offers no Undo after", async ({ explorer, page, rig }) => {
  await explorer.enter(await rig.explore(["--sandbox"]));
  const { id: userId } = await explorer.first("getUsers");
  await explorer.open("postUserPassword", { userId });
  await page.locator("#root_body_newPassword").fill("Correct-Horse-42");
  await explorer.press("Run");
  await expect(explorer.dialog).toContainText("This cannot be undone");
  await explorer.confirm();
  await expect(explorer.reply).toContainText(/20\d OK/);
  await expect(page.getByRole("button", { name: "Undo" })).toHaveCount(0);
  await page.getByRole("link", { name: "History" }).click();
  await expect(page.getByRole("listitem")).toContainText("1 change made");
  await expect(page.getByRole("button", { name: "Undo" })).toHaveCount(0);
});

test("undo overwrites a later change only when told to, and shows what that loses", async ({ explorer, page, rig }) => {
  await explorer.enter(await rig.explore(["--sandbox"]));
  const { id: userId, title } = await explorer.first("getUsers");
  await explorer.open("patchUser", { userId, body: { title: "Mistake" } });
  await explorer.press("Run");
  await explorer.confirm();
  await explorer.retitle(userId, "Theirs");
  await explorer.press("Undo");
  await expect(explorer.dialog.getByRole("heading")).toHaveText("There is nothing to undo");
  await page.getByLabel("Overwrite what has changed since").check();
  await expect(explorer.dialog).toContainText(`Before: TheirsAfter: ${title}`);

  // What it would overwrite is part of the plan, so a still later change is kept.
  await expect(explorer.dialog.getByRole("heading")).toHaveText("Undo 1 change?");
  await explorer.retitle(userId, "Later");
  await explorer.press("Confirm");
  await expect(explorer.dialog.getByRole("heading")).toHaveText("Nothing was undone");
  await explorer.press("Plan again");
  await expect(explorer.dialog).toContainText(`Before: LaterAfter: ${title}`);
  await explorer.press("Confirm");
  await expect(explorer.dialog.getByRole("heading")).toHaveText("Undid 1 change");
  expect((await explorer.call("getUser", { userId })).title).toBe(title);
});

test("a task shows its writes before Confirm, and is undone whole", async ({ explorer, page, rig }) => {
  await explorer.enter(await rig.explore(["--sandbox"]));
  const user = await explorer.call("postUsers", { body: { name: "Task Taker", email: "taker@example.com" } });
  const skills = async () =>
    (await explorer.call("getUserRoutingskills", { userId: user.id })).entities.map(({ name, proficiency }) => [
      name,
      proficiency,
    ]);
  await page.goto(explorer.origin);
  await page.getByRole("region", { name: "Tasks" }).getByRole("link", { name: "setUserSkills" }).click();
  await explorer.pick("#root_userId", "taker@", "Task Taker");
  await page.locator("#root_skills").fill("Billing:4");
  await explorer.press("Share");
  await expect(explorer.dialog.getByRole("tab")).toHaveText(["Link", "cordboard", "Rust"]);
  await explorer.press("Close");
  await explorer.press("Run");
  await expect(explorer.dialog.getByRole("table")).toContainText(/Task Taker.*Billing.*not set.*4/);
  expect(await skills()).toEqual([]);
  const plans = explorer.watchPlans();
  await explorer.press("Confirm");
  await expect(explorer.reply).toContainText("200 OK");
  expect([plans.made, plans.applied.length]).toEqual([0, 1]);
  expect(await skills()).toEqual([["Billing", 4]]);
  await explorer.press("Undo");
  await explorer.press("Confirm");
  await expect(explorer.dialog.getByRole("heading")).toHaveText("Undid 1 change");
  expect(await skills()).toEqual([]);
});

test("a task whose preview fails offers no Confirm", async ({ explorer, page }) => {
  await explorer.open("offboardUser", { userId: "email:nobody@example.com" });
  await explorer.press("Run");
  await expect(explorer.dialog).toContainText("nothing matches");
  await expect(page.getByRole("button", { name: "Confirm" })).toHaveCount(0);
});

test("a task takes CSV from a file in another encoding", async ({ explorer, page }) => {
  const datatableId = (await explorer.first("getFlowsDatatables")).id;
  await explorer.open("importDatatable", { datatableId });
  const buffer = Buffer.from("\ufeffkey\tcity\r\n0777\tÉvora\r\n", "utf16le");
  await page.getByLabel("File for CSV").setInputFiles({ name: "rows.txt", mimeType: "text/plain", buffer });
  await expect(page.locator("#root_csv")).toHaveValue(/Évora/);
  await explorer.press("Run");
  await explorer.press("Confirm");
  await expect(explorer.reply).toContainText("200 OK");
  expect((await explorer.call("getFlowsDatatableRow", { datatableId, rowId: "0777", showbrief: false })).city).toBe(
    "Évora",
  );
});

test("a task that does part of its work says so, and what is missing", async ({ explorer }) => {
  const conversationId = "00000000-0000-4000-8000-000000000000";
  const [stuck] = await explorer.call("findStuckConversations");
  await explorer.open("disconnectConversations", { conversationIds: [stuck.conversationId, conversationId] });
  await explorer.press("Run");
  await expect(explorer.dialog).toContainText("This cannot be undone");
  await explorer.press("Confirm");
  await expect(explorer.reply).toContainText("Done in part");
  await expect(explorer.reply.getByRole("status").filter({ hasText: "Not done" })).toContainText(conversationId);
});

test("a task's files are offered for saving", async ({ explorer, page }) => {
  let conversationId;
  for ({ conversationId } of await explorer.recentCalls()) {
    if ((await explorer.call("getConversationRecordingmetadata", { conversationId })).length > 0) break;
  }
  await explorer.open("downloadRecordings", { conversationId });
  await explorer.press("Run");
  const link = explorer.reply.getByRole("link", { name: /^Save / }).first();
  const file = await page.request.get(await link.getAttribute("href"));
  expect([file.status(), (await file.body()).length > 0]).toEqual([200, true]);
});

test("a job that writes is journaled", async ({ explorer, page }) => {
  const datatableId = (await explorer.first("getFlowsDatatables")).id;
  const data = `${JSON.stringify({ datatableId, body: { importMode: "Append" } })}\nkey\n0555\n`;
  const answer = await page.request.post("/api/operations/postFlowsDatatableImportJobs/job?file=a.csv", { data });
  const { run } = (await answer.text())
    .trim()
    .split("\n")
    .map(JSON.parse)
    .find((line) => line.run);
  const { runs } = await (await page.request.get("/api/runs")).json();
  expect(runs[0]).toMatchObject({ id: run, operation: "postFlowsDatatableImportJobs", state: "finished", applied: 1 });
});
