import { expect, test } from "./fixtures.js";

test("a PUT sends back every field, even when Run comes before the load", async ({ explorer, page }) => {
  const { id } = await explorer.call("postRoutingQueues", { body: { name: "Future", fromTheFuture: { kept: true } } });
  const queue = await explorer.call("getRoutingQueue", { queueId: id });
  expect(queue.fromTheFuture).toEqual({ kept: true });
  await explorer.open("putRoutingQueue", { body: { description: "Changed" } });
  await page.locator("#root_queueId").fill(queue.id);
  const { body } = await explorer.sent("putRoutingQueue", "Run", "Confirm");
  expect(body).toEqual({ ...queue, description: "Changed" });
});

test("a delete names what will go, and Cancel sends nothing", async ({ explorer }) => {
  const user = await explorer.first("getUsers");
  const runs = explorer.watchRuns();
  await explorer.open("deleteUser", { userId: user.id });
  await explorer.press("Run");
  await expect(explorer.dialog.getByRole("heading")).toHaveText(`Delete “${user.name}”?`);
  await explorer.press("Cancel");
  await expect(explorer.dialog).toBeHidden();
  expect(runs).toEqual(["getUser"]);
});

test("a data table's row takes its form from that table, and loads whole", async ({ explorer, page }) => {
  const datatableId = (await explorer.first("getFlowsDatatables")).id;
  const row = { key: "0900", city: "Leeds", open: false, priority: 2 };
  await explorer.call("postFlowsDatatableRows", { datatableId, body: row });
  await explorer.open("putFlowsDatatableRow", { datatableId, rowId: "0900" });
  await page.getByRole("textbox", { name: "Priority" }).fill("3");
  expect((await explorer.sent("putFlowsDatatableRow", "Run", "Confirm")).body).toEqual({ ...row, priority: 3 });
});

test("a reference in a body is picked by name, and drops its former name", async ({ explorer, page }) => {
  const { id: queueId } = await explorer.call("postRoutingQueues", { body: { name: "Moving" } });
  const division = (await explorer.call("getAuthorizationDivisions")).entities.at(-1);
  await explorer.open("putRoutingQueue", { queueId });
  await page.getByText("The whole object is sent back").waitFor();
  await explorer.press("Division");
  await explorer.pick("#root_body_division_id", division.name);
  expect((await explorer.sent("putRoutingQueue", "Run", "Confirm")).body.division).toEqual({ id: division.id });
});

test("a PATCH offers a field that the object lacks, even if it cannot be read", async ({ explorer, page }) => {
  const { id } = await explorer.call("postUsers", { body: { name: "Untitled", email: "untitled@example.com" } });
  for (const userId of [id, "nobody"]) {
    await explorer.open("patchUser");
    await page.locator("#root_userId").fill(userId);
    await page.locator("#root_body_version").fill("1");
    await page.locator("#root_body_title").fill("Lead");
    expect(await explorer.sent("patchUser", "Run", "Confirm")).toEqual({ userId, body: { version: 1, title: "Lead" } });
  }
});

test("a PUT keeps what someone else changed while the form was open", async ({ explorer, page }) => {
  const queue = await explorer.call("postRoutingQueues", { body: { name: "Shared" } });
  await explorer.open("putRoutingQueue", { queueId: queue.id, body: { name: "Renamed" } });
  await page.getByText("The whole object is sent back").waitFor();
  await explorer.call("putRoutingQueue", { queueId: queue.id, body: { ...queue, description: "Theirs" } });
  const { body } = await explorer.sent("putRoutingQueue", "Run", "Confirm");
  expect(body).toMatchObject({ name: "Renamed", description: "Theirs" });
});

test("a PUT whose read fails keeps its older copy, or warns that fields may be cleared", async ({ explorer, page }) => {
  const { id: queueId } = await explorer.call("postRoutingQueues", { body: { name: "Flaky", description: "Kept" } });
  await explorer.open("putRoutingQueue", { queueId, body: { name: "Steady" } });
  await page.getByText("The whole object is sent back").waitFor();
  await explorer.answer("getRoutingQueue", { error: { kind: "api", status: 500, message: "Down" } });
  await explorer.press("Run");
  await expect(explorer.dialog).toContainText("could not be read: Down");
  expect((await explorer.sent("putRoutingQueue", "Confirm")).body).toMatchObject({
    name: "Steady",
    description: "Kept",
  });
  await page.reload();
  await explorer.press("Run");
  await expect(explorer.dialog).toContainText("any field not listed here may be cleared");
});

test("the second click of a double click does not confirm", async ({ explorer, page }) => {
  await explorer.open("deleteUser", { userId: "nobody" });
  await explorer.press("Run");
  await page.getByRole("button", { name: "Confirm" }).hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(explorer.dialog).toBeVisible();
  expect(await explorer.sent("deleteUser", "Confirm")).toEqual({ userId: "nobody" });
});
