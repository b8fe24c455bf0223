import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { expect, test } from "./fixtures.js";

const PAGE = "GET /api/v2/users?";

async function startSlowWalk(explorer, rig) {
  const sandbox = await rig.sandbox("--users", "2000", "--latency", "300");
  await explorer.enter(await rig.exploreAs("sandbox", sandbox));
  await explorer.open("getUsers", { pageSize: 1 });
  await explorer.press("Fetch all pages");
  await expect(explorer.reply).toContainText(/Fetched \d+ of 1,8\d\d items/);
  return sandbox;
}

async function saved(page) {
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: /^Save / }).click();
  expect((await download).suggestedFilename()).toMatch(/\.csv$/);
  return readFileSync(await (await download).path(), "utf8");
}

test("Cancel stops a walk on the server, and keeps its rows as incomplete", async ({ explorer, page, rig }) => {
  const sandbox = await startSlowWalk(explorer, rig);
  await explorer.press("Cancel");
  await expect(explorer.reply).toContainText("This list is incomplete. You cancelled it.");
  await expect(page.getByRole("cell", { name: "Ana Ribeiro" })).toBeVisible();
  // Each of these takes as long as a page, so a walk that went on would show.
  const furtherPages = async () => {
    const asked = sandbox.count(PAGE);
    for (let round = 0; round < 4; round++) await explorer.call("getRoutingQueues");
    return sandbox.count(PAGE) - asked;
  };
  await expect.poll(furtherPages).toBe(0);
  expect(sandbox.count(PAGE)).toBeLessThan(1800);
});

test("a walk that breaks off is marked incomplete", async ({ explorer, rig }) => {
  await startSlowWalk(explorer, rig);
  await rig.stopAll();
  await expect(explorer.reply).toContainText("This list is incomplete");
});

test("a file is imported by a job, and exported again", async ({ explorer, page, rig }) => {
  const sandbox = await rig.sandbox("--job-duration", "1000");
  await explorer.enter(await rig.exploreAs("sandbox", sandbox, ["--allow-writes"]));
  const datatableId = (await explorer.first("getFlowsDatatables")).id;
  await explorer.open("postFlowsDatatableImportJobs", { datatableId, body: { importMode: "Append" } });
  const buffer = Buffer.from("key,city\n900,Tromsø\n");
  await page.getByLabel("File to upload").setInputFiles({ name: "new stores.csv", mimeType: "text/csv", buffer });
  await explorer.press("Run");
  await expect(explorer.dialog).toContainText("new stores.csv");
  await explorer.press("Confirm");
  await expect(explorer.reply).toContainText("200 OK");
  expect(sandbox.count(`POST /api/v2/flows/datatables/${datatableId}/import/jobs `)).toBe(1);

  await explorer.open("postFlowsDatatableExportJobs", { datatableId });
  await explorer.press("Run");
  expect(await saved(page)).toContain("900,Tromsø");

  const { id } = await explorer.call("postFlowsDatatableExportJobs", { datatableId });
  const link = async () =>
    (await explorer.call("getFlowsDatatableExportJob", { datatableId, exportJobId: id })).downloadURI;
  await expect.poll(link).toBeDefined();
  await explorer.open("getDownload", { downloadId: (await link()).split("/").at(-1) });
  await explorer.press("Run");
  expect(await saved(page)).toContain("900,Tromsø");
});

test("live events arrive, and a lost connection shows as a gap", async ({ explorer, page, rig }) => {
  const sandbox = await rig.sandbox();
  await explorer.enter(await rig.exploreAs("sandbox", sandbox, ["--allow-writes"]));
  const { id: userId, name } = await explorer.first("getUsers");
  const events = page.getByRole("region", { name: "Events" });
  await page.goto(`${explorer.origin}/live`);
  await explorer.press("Add topic");
  await page.getByRole("option", { name: "v2.users.{id}.routingStatus" }).click();
  await explorer.pick(".topic input", name);
  await explorer.press("Listen");
  await expect(events).toContainText("Listening");
  await explorer.call("putUserRoutingstatus", { userId, body: { status: "IDLE" } });
  await expect(events.getByRole("listitem")).toContainText([`${name} has the routing status idle`]);
  sandbox.dropConnections();
  await expect(events.getByRole("listitem").first()).toContainText("may have been missed");
  await explorer.press("Stop");
  await expect(events).toContainText("Stopped");
});

test("a job shows its state, and leaving it says that it may still be running", async ({ explorer, rig }) => {
  await explorer.enter(await rig.exploreAs("sandbox", await rig.sandbox("--job-duration", "600000")));
  await explorer.open("postFlowsDatatableExportJobs", { datatableId: "name:Stores" });
  await explorer.press("Run");
  await expect(explorer.reply).toContainText("Job state:");
  await explorer.press("Stop waiting");
  await expect(explorer.reply).toContainText(/Job [\da-f-]{36} may still be running/);
});

test("a walk that the platform answers with one page over and over is marked incomplete", async ({ explorer, rig }) => {
  const page = { access_token: "t", entities: [{ id: "u1", name: "Only" }], pageCount: 9 };
  const platform = createServer((_, response) => response.end(JSON.stringify(page)));
  await once(platform.listen(0, "127.0.0.1").unref(), "listening");
  await explorer.enter(await rig.exploreAs("any", { url: `http://127.0.0.1:${platform.address().port}` }));
  await explorer.open("getUsers");
  await explorer.press("Fetch all pages");
  await expect(explorer.reply).toContainText("This list is incomplete");
  await expect(explorer.reply).toContainText("the same page twice");
  await explorer.press("Download");
  const [saved] = await Promise.all([explorer.page.waitForEvent("download"), explorer.press("Save as CSV")]);
  expect(saved.suggestedFilename()).toMatch(/\.incomplete\.csv$/);
  platform.close();
});
