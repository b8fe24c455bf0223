import { expect, test } from "./fixtures.js";

const QUERY = "postAnalyticsConversationsDetailsQuery";

test("a pasted id runs with a click or with Enter", async ({ explorer, page }) => {
  const [one, other] = (await explorer.call("getUsers")).entities;
  await explorer.open("getUser");
  await page.locator("#root_userId").fill(one.id);
  await explorer.press("Run");
  await expect(explorer.reply).toContainText(one.email);
  await page.locator("#root_userId").fill(other.id);
  await page.keyboard.press("Enter");
  await expect(explorer.reply).toContainText(other.email);
});

test("validation works under the content security policy, and sends nothing", async ({ explorer, page }) => {
  await explorer.open("getUserQueues", { pageSize: 5 });
  const runs = explorer.watchRuns();
  await page.locator("#root_pageSize").fill("many");
  await explorer.press("Run");
  await expect(page.getByRole("alert")).toContainText("User ID: This field is required.");
  await expect(page.getByRole("alert")).toContainText("Page size: Must be a whole number.");
  expect(runs).toEqual([]);
});

test("defaults are hints, false is sent, and a blank choice is not", async ({ explorer, page }) => {
  await explorer.open("getUserQueues", { userId: "u" });
  await explorer.addField(null, "Page size");
  await expect(page.locator("#root_pageSize")).toBeFocused();
  await expect(page.locator("#root_pageSize")).toHaveAttribute("placeholder", "Default: 25");
  await explorer.addField(null, "Joined");
  await page.locator("#root_joined").selectOption("No");
  expect(await explorer.sent("getUserQueues", "Run")).toEqual({ userId: "u", joined: false });
  await page.locator("#root_joined").selectOption("");
  expect(await explorer.sent("getUserQueues", "Run")).toEqual({ userId: "u" });
});

test("a field that was typed in and cleared leaves nothing behind", async ({ explorer, page }) => {
  await explorer.open(QUERY);
  await explorer.press("Today");
  await explorer.addField("Body", "Paging");
  await page.locator("#root_body_paging_pageSize").fill("5");
  await page.locator("#root_body_paging_pageSize").clear();
  expect(await explorer.sent(QUERY, "Run")).toEqual({
    body: { interval: expect.stringMatching(/T22:00:00.000Z\/.*T22:00:00.000Z$/) },
  });
});

test("empty text, null and an empty list are sent on request", async ({ explorer }) => {
  await explorer.open("patchUser", { userId: "nobody", body: { version: 1, title: "x", department: "y" } });
  await explorer.addField("Body", "Addresses");
  await explorer.press("Send empty text for Title");
  await explorer.press("Send null for Department");
  await explorer.press("Send empty list for Addresses");
  const { body } = await explorer.planned();
  expect(body).toEqual({ version: 1, title: "", department: null, addresses: [] });
});

test("a recursive model opens one level at a time", async ({ explorer, page }) => {
  await explorer.open("putUserOutofoffice");
  await explorer.addField("Body", "User");
  await explorer.addField("User", "Manager");
  await expect(page.locator("#root_body_user_manager_manager")).toHaveCount(0);
  await explorer.addField("Manager", "Manager");
  await expect(page.locator("#root_body_user_manager_manager")).toBeVisible();
});

test("a map takes keys of the user's own", async ({ explorer, page }) => {
  await explorer.open("postConversationsCallbacks");
  await explorer.addField("Body", "Data");
  await explorer.press("Add field to Data");
  await explorer.typeInDialog("ticket");
  await page.keyboard.press("Enter");
  await expect(page.locator("#root_body_data_ticket")).toBeFocused();
});

test("a picked time goes as UTC, unless its format has no zone", async ({ explorer, page }) => {
  await explorer.open("postConversationsCallbacks");
  await explorer.addField("Body", "Callback scheduled time");
  await page.getByLabel("Pick Callback scheduled time").fill("2026-07-01T13:10");
  await expect(page.locator("#root_body_callbackScheduledTime")).toHaveValue("2026-07-01T11:10:00.000Z");
  await explorer.open("postArchitectSchedules");
  await page.getByLabel("Pick Start").fill("2026-07-01T13:10");
  await expect(page.locator("#root_body_start")).toHaveValue("2026-07-01T13:10:00.000");
});

test("the JSON tab and the form keep in step, and numbers stay exact", async ({ explorer, page }) => {
  const text = '{"body":{"interval":"a/b","paging":{"pageSize":9007199254740993,"pageNumber":1},"unlisted":1.10}}';
  await explorer.open(QUERY);
  await page.getByRole("tab", { name: "JSON" }).click();
  await page.getByLabel("Parameters as JSON").fill("{");
  await expect(page.getByRole("alert")).toContainText("Not valid JSON");
  await page.getByLabel("Parameters as JSON").fill(text);
  await page.getByRole("tab", { name: "Form" }).click();
  await expect(page.locator("#root_body_paging_pageSize")).toHaveValue("9007199254740993");
  expect(await explorer.sentText(QUERY, "Run")).toBe(text);
});

test("a shared link refills the form without its secret, and does not run", async ({ explorer, page }) => {
  await explorer.open("postUsers", { body: { name: "Zoë & Co 100%", email: "zoe@example.com" } });
  await explorer.addField("Body", "Password");
  await page.locator("#root_body_password").fill("hunter2");
  await explorer.press("Share");
  const link = await explorer.dialog.getByRole("tabpanel").textContent();
  expect(link).not.toContain("hunter2");
  await page.getByRole("tab", { name: "curl" }).click();
  await expect(explorer.dialog).toContainText('"password":"[redacted]"');
  const runs = explorer.watchRuns();
  await page.goto(link);
  await expect(page.locator("#root_body_name")).toHaveValue("Zoë & Co 100%");
  await explorer.settled();
  expect(runs).toEqual([]);
});
