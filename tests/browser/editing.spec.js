import { expect, test } from "./fixtures.js";

test("a user is found by email and their title changed", async ({ explorer, page }) => {
  const { id, email } = await explorer.first("getUsers");
  const before = await explorer.call("patchUser", {
    userId: id,
    body: { title: "Trainee", version: (await explorer.call("getUser", { userId: id })).version },
  });
  await explorer.open("patchUser");
  await page.locator("#root_userId").fill(email);
  await page.getByRole("option").getByText(email, { exact: true }).click();
  await page.locator("#root_body_title").fill("Team lead");
  await explorer.press("Run");
  await expect(explorer.dialog.getByRole("row").last()).toHaveText(["Title", "Trainee", "Team lead"].join(""));
  expect(await explorer.sent("patchUser", "Confirm")).toEqual({
    userId: id,
    body: { version: before.version, title: "Team lead" },
  });
  expect((await explorer.call("getUser", { userId: id })).title).toBe("Team lead");
  await expect(page.locator("#root_body_version")).toHaveValue(String(before.version + 1));
});

test("a PUT sends back every field, even when Run comes before the load", async ({ explorer, page }) => {
  const queue = { ...(await explorer.first("getRoutingQueues")), fromTheFuture: { kept: true } };
  await explorer.answer("getRoutingQueue", { status: 200, body: queue });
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
  const schema = {
    required: ["key"],
    properties: { key: { type: "string", title: "Store" }, tills: { type: "integer", title: "Tills" } },
  };
  await explorer.answer("getFlowsDatatable", { status: 200, body: { id: "t", schema } });
  await explorer.answer("getFlowsDatatableRow", { status: 200, body: { key: "007", tills: 2 } });
  const read = page.waitForRequest(
    (request) => request.method() === "POST" && request.url().endsWith("/getFlowsDatatableRow"),
  );
  await explorer.open("putFlowsDatatableRow", { datatableId: "t", rowId: "007" });
  expect((await read).postDataJSON()).toEqual({ datatableId: "t", rowId: "007", showbrief: false });
  await page.getByRole("textbox", { name: "Tills" }).fill("3");
  expect((await explorer.sent("putFlowsDatatableRow", "Run", "Confirm")).body).toEqual({ key: "007", tills: 3 });
});
