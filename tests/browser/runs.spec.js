// A run belongs to the server. Each test holds the platform's replies back, so no run can end before it is meant to.
import { expect, test } from "./fixtures.js";

const ROWS = 30;
const FILE = ["Name", ...Array.from({ length: ROWS }, (_, index) => `Skill ${index}`)].join("\n");

async function startSheet(explorer, rig) {
  const sandbox = await rig.sandbox();
  rig.addProfile("other", await rig.sandbox("--seed", "2"), "sandbox");
  await explorer.enter(await rig.exploreAs("sandbox", sandbox, ["--allow-writes"]));
  const sent = () => sandbox.count("POST /api/v2/routing/skills ");
  await explorer.openSheet("postRoutingSkills");
  await explorer.drop("skills.csv", FILE);
  const release = sandbox.hold(() => sent() > 8);
  await explorer.press("Confirm");
  await expect.poll(sent).toBeGreaterThan(8);
  return { sandbox, sent, release };
}

async function stop(explorer) {
  const answered = explorer.page.waitForResponse("**/stop");
  await explorer.press("Stop");
  await answered;
}

test("a closed tab leaves a run running, and the history shows its progress", async ({ explorer, context, rig }) => {
  const { sent, release } = await startSheet(explorer, rig);
  const page = await context.newPage();
  await explorer.page.close();
  await page.goto(`${explorer.origin}/history`);
  await expect(page.getByRole("listitem")).toContainText(new RegExp(`Sending \\d+ of ${ROWS}.*Running`));
  await expect(page.getByRole("button", { name: /Undo|Resume/ })).toHaveCount(0);
  release();
  await expect(page.getByRole("listitem")).toContainText(new RegExp(`${ROWS} changes made.*Finished`));
  expect(sent()).toBe(ROWS);
});

test("another page or profile leaves it running, and each history keeps to its org", async ({
  explorer,
  page,
  rig,
}) => {
  const { sent, release } = await startSheet(explorer, rig);
  await page.getByRole("link", { name: "History" }).first().click();
  await expect(page.getByRole("listitem")).toContainText("Running");
  await page.getByLabel("Profile").selectOption("other");
  await expect(page.getByText("Nothing has been changed yet")).toBeVisible();
  release();
  await expect.poll(sent).toBe(ROWS);
});

test("Stop stops it, and the history resumes it without the file", async ({ explorer, page, rig }) => {
  const { sent, release } = await startSheet(explorer, rig);
  await stop(explorer);
  release();
  await expect(page.getByText("left to do")).toBeVisible();
  const before = sent();
  expect(before).toBeLessThan(ROWS);
  await page.goto(`${explorer.origin}/history`);
  await expect(page.getByRole("listitem")).toContainText(new RegExp(`${before} changes made.*Interrupted`));
  await explorer.press("Resume");
  await expect(explorer.dialog.getByRole("heading")).toHaveText(`Resume with ${ROWS - before} of ${ROWS} rows?`);
  await explorer.press("Confirm");
  await expect(explorer.dialog.getByRole("heading")).toHaveText(`${ROWS} of ${ROWS} rows done`);
  await explorer.press("Close");
  await expect(page.getByRole("listitem")).toContainText("Finished");
  await expect(page.getByRole("button", { name: "Resume" })).toHaveCount(0);
  expect(sent()).toBe(ROWS);
});

test("a stopped sheet is resumed on its own page", async ({ explorer, page, rig }) => {
  const { sent, release } = await startSheet(explorer, rig);
  await stop(explorer);
  release();
  await explorer.press("Resume");
  const before = sent();
  await explorer.press("Confirm");
  await expect(page.getByText(`${ROWS - before} of ${ROWS} rows done.`)).toBeVisible();
  expect(sent()).toBe(ROWS);
});

test("Esc leaves an undo running, and the history's Stop stops it", async ({ explorer, page, rig }) => {
  const { sandbox, release } = await startSheet(explorer, rig);
  const deleted = () => sandbox.count("DELETE /api/v2/routing/skills/");
  release();
  await expect(page.getByText(`${ROWS} of ${ROWS} rows done.`)).toBeVisible();
  await page.getByRole("link", { name: "History" }).click();
  await explorer.press("Undo");
  const releaseFirst = sandbox.hold(() => deleted() > 0);
  await explorer.press("Confirm");
  await expect.poll(deleted).toBeGreaterThan(0);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("listitem")).toContainText(/Undoing.*Running/);

  releaseFirst();
  const releaseRest = sandbox.hold(() => deleted() > 12);
  await expect.poll(deleted).toBeGreaterThan(12);
  await stop(explorer);
  releaseRest();
  await expect(page.getByRole("listitem")).toContainText("Partly undone");
  expect(deleted()).toBeLessThan(ROWS);
});

test("a task goes on when its form is left", async ({ explorer, page, rig }) => {
  const sandbox = await rig.sandbox();
  await explorer.enter(await rig.exploreAs("sandbox", sandbox, ["--allow-writes"]));
  const { id: userId } = (await explorer.call("getUsers")).entities[2];
  await explorer.open("offboardUser", { userId });
  await explorer.press("Run");
  const release = sandbox.hold(() => sandbox.writes().length > 0);
  await explorer.press("Confirm");
  await expect(explorer.reply.getByRole("button", { name: "Stop" })).toBeVisible();
  await page.getByRole("link", { name: "History" }).click();
  await expect(page.getByRole("listitem")).toContainText("Running");
  release();
  await expect(page.getByRole("listitem")).toContainText("Finished");
  expect((await explorer.call("getUser", { userId })).state).toBe("inactive");
});
