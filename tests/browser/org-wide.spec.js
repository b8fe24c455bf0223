// Snapshots, sync and reports, on an org of each test's own.
import { expectAccessible } from "./accessible.js";
import { expect, test } from "./fixtures.js";

const SUPPORT = { queueId: "name:Support" };

test.use({ viewport: { width: 1366, height: 1400 } });

test.beforeEach(async ({ explorer, rig }) => {
  await explorer.enter(await rig.exploreAs("sandbox", await rig.sandbox(), ["--allow-writes"]));
  await explorer.home();
});

test("what has changed since a snapshot is shown, promoted back and undone", async ({ explorer, page }) => {
  await page.getByRole("link", { name: "Snapshots" }).click();
  await page.getByLabel("Only these kinds").selectOption("queue");
  await explorer.press("Take a snapshot");
  await expect(explorer.part("Kept snapshots").getByRole("listitem")).toHaveCount(1);
  const before = await explorer.call("getRoutingQueue", SUPPORT);
  await explorer.call("putRoutingQueue", { ...SUPPORT, body: { ...before, description: "Changed on Friday" } });
  await explorer.call("postRoutingQueues", { body: { name: "Newer" } });

  await explorer.press("Compare");
  await expect(explorer.part("Differences")).toContainText("2 differences");
  await expect(explorer.part("Differences")).toContainText("Changed on Friday");
  await expectAccessible(explorer);
  await explorer.press("Tick all but deletions");
  await explorer.press("Promote 1 object");
  await explorer.agree();
  expect((await explorer.call("getRoutingQueue", SUPPORT)).description).toBe(before.description);
  expect((await explorer.call("getRoutingQueue", { queueId: "name:Newer" })).name).toBe("Newer");
  await explorer.undoLast();
  expect((await explorer.call("getRoutingQueue", SUPPORT)).description).toBe("Changed on Friday");
});

test("an object's page says what uses it", async ({ explorer, page }) => {
  await explorer.find("Head office", "Head office");
  await explorer.press("Used by");
  await page.getByRole("link", { name: "Customer line" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Customer line");
});

test("a dropped sheet is synced, with its leavers", async ({ explorer, page }) => {
  await explorer.call("postUsers", { body: { name: "Lee", email: "lee@example.com", department: "Night" } });
  await page.goto(`${explorer.origin}/o/user`);
  await page.getByRole("link", { name: "Sync from a sheet" }).click();
  await explorer.drop("staff.csv", "Email,Name,Department\nbo@example.com,Bo,Night\nana.ribeiro@example.com,,Night\n");
  await expect(explorer.part("Plan")).toContainText("2 changes will be made");
  await page.getByLabel("What the sheet lacks").selectOption("deactivate");
  await page.getByLabel("Only where").selectOption({ label: "Department" });
  await page.getByRole("textbox", { name: "Is" }).fill("Night");
  await expect(explorer.part("Plan")).toContainText(/(?<!\d)3 changes will be made/);
  await expectAccessible(explorer);
  await explorer.press("Confirm");
  await expect(explorer.part("Run")).toContainText("3 of 3 rows done");
  expect((await explorer.call("getUser", { userId: "email:lee@example.com" })).state).toBe("inactive");
  await explorer.press("Plan again");
  await expect(explorer.part("Plan")).toContainText("No row changes anything");
});

test("a report has a chart, and a figure leads to as many conversations", async ({ explorer, page }) => {
  const params = { from: "last month" };
  const support = (await explorer.call("reportQueues", params)).find(({ queue }) => queue === "Support");
  await explorer.open("reportQueues", params);
  await explorer.press("Run");
  await expect(page.getByRole("group", { name: "Bars" })).toContainText("Support");
  await expectAccessible(explorer);
  const row = page.getByRole("row").filter({ has: page.getByText("Support", { exact: true }) });
  const link = await row.locator("a[href*=findConversations][href*=abandoned]").getAttribute("href");
  const search = JSON.parse(new URL(link, explorer.origin).searchParams.get("params"));
  expect(await explorer.call("findConversations", search)).toHaveLength(support.abandoned);
});

test("the queues' present is renewed by itself", async ({ explorer, page }) => {
  await page.clock.install();
  await explorer.open("reportQueuesNow");
  const runs = explorer.watchRuns();
  await explorer.press("Run");
  await expect(explorer.reply).toContainText("renewed every 15 seconds");
  await page.clock.fastForward(16_000);
  await expect.poll(() => runs).toEqual(["reportQueuesNow", "reportQueuesNow"]);
});
