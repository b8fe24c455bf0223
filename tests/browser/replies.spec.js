import { expect, test } from "./fixtures.js";
import { aggregates } from "./samples.js";

async function show(explorer, operation, params, outcome) {
  await explorer.answer(operation, outcome);
  await explorer.open(operation, params);
  await explorer.press("Run");
}

test("a row leads to the operations on it", async ({ explorer, page }) => {
  const user = await explorer.first("getUsers");
  await explorer.open("getUsers");
  await explorer.press("Run");
  await page.getByLabel("Filter rows").fill(user.id);
  await explorer.press(user.name);
  await explorer.dialog.locator('a[href^="/op/getUserQueues?"]').click();
  await expect(page.locator("#root_userId")).toHaveValue(user.id);
});

test("a 50,000-row table draws only what is in view, and sorts", async ({ explorer, page }) => {
  const entities = Array.from({ length: 50_000 }, (_, index) => ({ name: `Row ${index}` }));
  await show(explorer, "getUsers", {}, { status: 200, body: { entities } });
  await explorer.press("Name");
  await explorer.press("Name");
  await expect(page.getByRole("cell").first()).toHaveText("Row 49999");
  expect(await page.getByRole("row").count()).toBeLessThan(100);
});

test("platform text stays text, and numbers stay exact", async ({ explorer, page }) => {
  await show(
    explorer,
    "getUser",
    { userId: "u" },
    '{"status":200,"body":{"name":"<b>bold</b>","big":9007199254740993,"price":1.10}}',
  );
  await expect(explorer.reply).toContainText("<b>bold</b>");
  await page.getByRole("tab", { name: "Raw" }).click();
  await expect(explorer.reply).toContainText('"big": 9007199254740993, "price": 1.10');
});

test("aggregates are drawn as a chart", async ({ explorer, page }) => {
  const params = { body: { interval: "a/b", metrics: ["nOffered"] } };
  await show(explorer, "postAnalyticsConversationsAggregatesQuery", params, { status: 200, body: aggregates });
  await expect(page.getByRole("img", { name: "Bar chart of nOffered count" }).locator("rect")).toHaveCount(6);
});

test("a table shows names for ids, and filters by them", async ({ explorer, page }) => {
  const [call] = await explorer.recentCalls();
  const { name } = await explorer.call("getAuthorizationDivision", { divisionId: call.divisionIds[0] });
  await explorer.open("getAnalyticsConversationsDetails", { id: [call.conversationId] });
  await explorer.press("Run");
  await page.getByLabel("Filter rows").fill(name);
  await expect(page.getByRole("cell", { name, exact: true })).toBeVisible();
});

test("an operation that the sandbox only imitates is marked, and so is its reply", async ({ explorer, page }) => {
  await explorer.open("postAnalyticsFlowsAggregatesQuery", {
    body: { interval: "a/b", metrics: ["nFlow"] },
  });
  await expect(page.getByText("Example replies only")).toBeVisible();
  await explorer.press("Run");
  await expect(explorer.reply).toContainText("The sandbox made this reply up");
  await explorer.open("getUsers");
  await explorer.press("Run");
  await page.getByRole("table").waitFor();
  await expect(page.getByText(/Example replies only|made this reply up/)).toHaveCount(0);
});

test("the sandbox's own 404 is explained", async ({ explorer, page }) => {
  await explorer.open("getUser", { userId: "nobody" });
  await explorer.press("Run");
  await expect(page.getByRole("alert")).toContainText("That was not found");
});

test("a name that is taken is explained as a clash", async ({ explorer, page }) => {
  await explorer.open("postRoutingQueues", { body: { name: "Support" } });
  await explorer.press("Run");
  await explorer.press("Confirm");
  await expect(page.getByRole("alert")).toContainText("This clashes with what is there now");
});

test("a 429 that outlasts the retries is explained, with its correlation id", async ({ explorer }) => {
  const error = { kind: "api", status: 429, message: "Slow down", correlationId: "c-429" };
  await show(explorer, "getUsers", {}, { error });
  await expect(explorer.reply).toContainText("Too many requests for now");
  await expect(explorer.reply).toContainText("c-429");
});
