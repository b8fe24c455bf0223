// What a file leaves in doubt is asked beside the problem.
import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";

/** Skills named Shown and Hidden, of which a filter shows the first. */
const FILTERED = readFileSync(new URL("filtered.xlsx", import.meta.url));

test("hidden rows are skipped or included by choice", async ({ explorer, page }) => {
  await explorer.openSheet("postRoutingSkills");
  await explorer.drop("skills.xlsx", FILTERED);
  const problem = page.getByRole("row").filter({ hasText: "hides or filters out 1 of its 2 rows" });
  await expect(problem).toBeVisible();
  await expect(page.getByRole("button", { name: "Confirm" })).toBeHidden();
  await problem.getByLabel("Hidden rows").selectOption("skip");
  await expect(page.getByText("1 of 1 row will change data")).toBeVisible();
  await expect(page.getByRole("table", { name: "Planned changes" })).toContainText("Shown");
});

test("a time with no offset is in the browser's zone, which is shown", async ({ explorer, page }) => {
  await explorer.openSheet("postConversationsCallbacks");
  await explorer.drop("calls.csv", "Callback Numbers,Callback Scheduled Time\n3175550100,2027-01-05 09:00\n");
  const zone = await page.evaluate(() => new Intl.DateTimeFormat().resolvedOptions().timeZone);
  await expect(page.getByText(`Times with no offset are taken as in ${zone}`)).toBeVisible();
  const planned = page.getByRole("table", { name: "Planned changes" });
  await expect(planned).toContainText("2027-01-05T07:00");
  await explorer.press("How to read the file");
  await page.getByLabel("Time zone").selectOption("America/New_York");
  await expect(planned).toContainText("2027-01-05T14:00");
});

test("a search takes the browser's zone, and says its period", async ({ explorer, page }) => {
  await explorer.open("findConversations", { from: "2026-03-04T00:00:00Z", to: "2026-03-05T00:00:00Z" });
  await explorer.press("Run");
  await expect(page.getByText("The period searched is from 2026-03-04 02:00:00")).toBeVisible();
});

test("a task's file is read in the encoding that is chosen", async ({ explorer, page }) => {
  await explorer.open("importDatatable");
  const buffer = Buffer.from("key,city\n1,\xa3\xf3d\x9f\n", "latin1");
  await page.getByLabel("File for CSV").setInputFiles({ name: "rows.csv", mimeType: "text/csv", buffer });
  await expect(page.getByRole("alert")).toContainText("line 2 is not UTF-8 text");
  await page.getByLabel("Encoding").selectOption("windows-1250");
  await expect(page.locator("#root_csv")).toHaveValue(/Łódź/);
});
