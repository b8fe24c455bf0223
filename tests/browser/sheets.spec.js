// Spreadsheets in and out, with no reply faked.
import { expect, test } from "./fixtures.js";

const lines = (...rows) => `${rows.join("\r\n")}\r\n`;
const numbered = (count, line) => Array.from({ length: count }, (_, index) => line(index));

test("from a dropped file to undo", async ({ explorer, page, rig }) => {
  await explorer.enter(await rig.explore(["--sandbox"]));
  const users = (await explorer.call("getUsers")).entities.slice(0, 3);
  const titles = () => Promise.all(users.map(async ({ id }) => (await explorer.call("getUser", { userId: id })).title));
  await explorer.open("patchUser");
  await page.getByRole("link", { name: "From a spreadsheet" }).click();
  expect((await explorer.saved("Template as CSV")).toString()).toMatch(/^User Email,.*Title/);

  const rows = users.map(({ email, title }, index) => `${email};${index < 2 ? "Chef d'équipe" : title};x`);
  await explorer.drop("titles.csv", Buffer.from(lines("User Email;Job;Notes", ...rows), "latin1"));
  const plan = page.getByRole("region", { name: "Plan" });
  await plan.getByLabel("Encoding").selectOption("windows-1252");
  const problems = page.getByRole("table", { name: "Problems" });
  await expect(problems).toContainText("Unknown column");
  await expect(problems).not.toContainText("--");
  await page.getByLabel("Use Job for").selectOption({ label: "Title" });
  await page.getByLabel("What Notes fills").selectOption({ label: "Do not use" });
  await expect(page.getByText("2 of 3 rows will change data")).toBeVisible();
  const planned = page.getByRole("table", { name: "Planned changes" }).getByRole("row");
  await expect(planned.nth(1)).toHaveText(`2${users[0].name}TitleBefore: ${users[0].title}After: Chef d'équipeTo do`);
  await expect(planned.nth(3)).toContainText("No change");
  expect(await titles()).toEqual(users.map(({ title }) => title));

  await explorer.press("Confirm");
  await expect(page.getByText("2 of 3 rows done.")).toBeVisible();
  expect(await titles()).toEqual(["Chef d'équipe", "Chef d'équipe", users[2].title]);

  await explorer.retitle(users[1].id, "Theirs");
  await explorer.press("Undo");
  await expect(explorer.dialog.getByRole("heading")).toHaveText("Undo 1 change?");
  await expect(explorer.dialog.getByRole("row").filter({ hasText: users[1].name })).toContainText("Skipped");
  await explorer.press("Confirm");
  await expect(explorer.dialog.getByRole("heading")).toHaveText("Undid 1 change");
  expect(await titles()).toEqual([users[0].title, "Theirs", users[2].title]);
});

test("an unknown name blocks the run, and a value for all rows is picked by name", async ({ explorer, page }) => {
  const user = await explorer.call("postUsers", { body: { name: "Sheet Joiner", email: "joiner@example.com" } });
  await explorer.openSheet("postRoutingQueueMembers");
  await explorer.press("Queue ID");
  await explorer.pick("#root_queueId", "supp", "Support");
  await explorer.drop("members.csv", lines("Email", user.email, "nobody@example.com"));
  await expect(page.getByRole("row").filter({ hasText: "nobody@example.com" })).toContainText(
    /^3.*Column "Email".*nothing matches/,
  );
  await expect(page.getByRole("button", { name: "Confirm" })).toBeHidden();
  await explorer.drop("members.csv", lines("Email", user.email));
  await explorer.press("Confirm");
  await expect(page.getByText("1 of 1 row done.")).toBeVisible();
  expect((await explorer.call("getUserQueues", { userId: user.id })).entities.map(({ name }) => name)).toEqual([
    "Support",
  ]);
});

test("an ambiguous date is settled beside its problem", async ({ explorer, page }) => {
  await explorer.openSheet("postArchitectSchedules");
  await explorer.drop("days.csv", lines("Name,Start,End", "Closed,03/04/2026 09:00,03/04/2026 17:00"));
  await page.getByRole("row").filter({ hasText: "ambiguous" }).first().getByLabel("Dates").selectOption("dmy");
  await expect(page.getByRole("table", { name: "Planned changes" })).toContainText("2026-04-03T09:00");
});

test("a missing column is explained in the page's own terms", async ({ explorer, page }) => {
  await explorer.openSheet("patchUser");
  await explorer.drop("titles.csv", lines("Title", "Lead"));
  await expect(page.getByRole("table", { name: "Problems" })).toContainText(
    "or choose one under Columns, or give a value for all rows.",
  );
});

test("failures come back as a sheet, and a repeated request or file sends nothing twice", async ({
  explorer,
  page,
  rig,
}) => {
  const sandbox = await rig.sandbox();
  await explorer.enter(await rig.exploreAs("sandbox", sandbox, ["--allow-writes"]));
  await explorer.openSheet("postRoutingQueues");
  const file = lines("Name", "Brand new", "Support");
  await explorer.drop("queues.csv", file);
  let applied;
  await page.route("**/apply", (route) => route.continue(void (applied = route.request())));
  await page.getByRole("button", { name: "Confirm" }).dblclick();
  await expect(page.getByText("1 of 2 rows done.")).toBeVisible();
  expect((await explorer.saved("Failures as CSV")).toString()).toMatch(/^Name,Cordboard Error\r?\nSupport,.+\r?\n$/);

  const again = await page.request.post(applied.url());
  expect(Object.keys(await again.json())).toEqual(["run"]);
  await page.reload();
  await explorer.drop("queues.csv", file);
  await expect(page.getByText("This sheet has been applied before")).toBeVisible();
  await expect(page.getByRole("button", { name: "Confirm" })).toBeDisabled();
  expect(sandbox.count("POST /api/v2/routing/queues ")).toBe(2);
});

test("Confirm applies the plan that was shown, and a conflict can be planned again", async ({
  explorer,
  page,
  rig,
}) => {
  await explorer.enter(await rig.explore(["--sandbox"]));
  const users = (await explorer.call("getUsers")).entities.slice(0, 3);
  const titles = () => Promise.all(users.map(async ({ id }) => (await explorer.call("getUser", { userId: id })).title));
  await explorer.openSheet("patchUser");
  const rows = users.map(({ email, title }, index) => `${email},${index === 0 ? title : "Mine"}`);
  await explorer.drop("titles.csv", lines("Email,Title", ...rows));
  await expect(page.getByText("2 of 3 rows will change data")).toBeVisible();
  await expect(page.getByText(/^About \d+ calls, \d+ seconds?$/)).toBeVisible();
  for (const { id } of users.slice(0, 2)) await explorer.retitle(id, "Theirs");
  const plans = explorer.watchPlans();
  await explorer.press("Confirm");
  await expect(page.getByText("1 of 3 rows done.")).toBeVisible();
  await expect(page.getByText("1 row met someone else’s change")).toBeVisible();
  expect([await titles(), plans.made]).toEqual([["Theirs", "Theirs", "Mine"], 0]);
  await explorer.press("Plan again");
  await expect(page.getByRole("table", { name: "Planned changes" })).toContainText("Before: TheirsAfter: Mine");
});

test("a replace that cannot read its object needs a further consent", async ({ explorer, page }) => {
  await explorer.openSheet("putConversationTags");
  await explorer.drop(
    "blind.csv",
    lines("Conversation Id,External Tag", `${(await explorer.recentCalls())[0].conversationId},vip`),
  );
  await expect(page.getByRole("alert")).toContainText("cannot be undone");
  await expect(page.getByRole("button", { name: "Confirm" })).toBeDisabled();
  await page.getByLabel("Replace the objects anyway").check();
  await explorer.press("Confirm");
  await expect(page.getByText("1 of 1 row done.")).toBeVisible();
});

test("a read-only explorer plans a sheet or a form, and offers no Confirm", async ({ explorer, page, rig }) => {
  await explorer.enter(await rig.exploreAs("sandbox", await rig.sandbox()));
  const { id, email } = await explorer.first("getUsers");
  await explorer.openSheet("patchUser");
  await explorer.drop("titles.csv", lines("Email,Title", `${email},Lead`));
  await expect(page.getByText("1 of 1 row will change data")).toBeVisible();
  await expect(page.getByRole("button", { name: "Confirm" })).toHaveCount(0);
  await explorer.open("patchUser", { userId: id, body: { title: "Lead" } });
  await explorer.press("Run");
  await expect(explorer.dialog).toContainText("Read-only");
  await expect(page.getByRole("button", { name: "Confirm" })).toHaveCount(0);
});

test("a long plan is drawn a page at a time", async ({ explorer, page }) => {
  await explorer.openSheet("postRoutingSkills");
  await explorer.drop("skills.csv", lines("Name", ...numbered(5000, (index) => `Skill ${index}`)));
  await expect(page.getByText("5,000 of 5,000 rows will change data")).toBeVisible();
  await explorer.press("Next");
  await expect(page.getByRole("rowheader")).toHaveText(numbered(50, (index) => String(index + 52)));
});

test("one page of a list downloads as every page, with the chosen columns", async ({ explorer, page }) => {
  const { total, entities } = await explorer.call("getUsers");
  await explorer.open("getUsers");
  await explorer.press("Run");
  await explorer.press("Download");
  expect(total).toBeGreaterThan(entities.length);
  await expect(explorer.dialog).toContainText(`Download ${total} rows`);
  await expect(explorer.dialog).toContainText("only the rows with state=active");
  await explorer.press("None");
  for (const name of ["email", "division.name"]) await page.getByRole("checkbox", { name, exact: true }).check();
  const [header, ...rows] = (await explorer.saved("Save as CSV")).toString().trim().split(/\r?\n/);
  expect(header.split(",").sort()).toEqual(["Cordboard Original", "division.name", "email"]);
  expect(rows).toHaveLength(total);
  expect(rows[0].split(",").slice(0, 2).sort()).toEqual([entities[0].division.name, entities[0].email].sort());
});

test("a download keeps to a page that is named, and has the whole of a data table's rows", async ({ explorer }) => {
  await explorer.open("getUsers", { pageNumber: 2, pageSize: 3 });
  await explorer.press("Run");
  await explorer.press("Download");
  await expect(explorer.dialog).toContainText("Download 3 rows");
  await expect(explorer.dialog).toContainText("only the page that the request names");

  const table = (await explorer.call("getFlowsDatatables")).entities.find(({ name }) => name === "Stores");
  await explorer.open("getFlowsDatatableRows", { datatableId: table.id });
  await explorer.press("Run");
  await explorer.press("Download");
  expect((await explorer.saved("Save as CSV")).toString().split("\n")[0]).toContain("priority");
});

test("an exported workbook, dropped back in, changes nothing", async ({ explorer, page, rig }) => {
  await explorer.enter(await rig.explore(["--sandbox"]));
  await explorer.open("getRoutingQueues");
  await explorer.press("Run");
  await explorer.press("Download");
  const workbook = await explorer.saved("Save as Excel");
  expect(workbook.subarray(0, 2).toString()).toBe("PK");
  await explorer.openSheet("putRoutingQueue");
  await page.locator("input[type=file]").setInputFiles({ name: "queues.xlsx", mimeType: "", buffer: workbook });
  await expect(page.getByText("No row changes anything")).toBeVisible();
});

test("a sheet of reads needs no Confirm, and its replies download", async ({ explorer, page }) => {
  const users = (await explorer.call("getUsers")).entities.slice(0, 2);
  await explorer.openSheet("getUser");
  await explorer.drop("who.csv", lines("Email", ...users.map(({ email }) => email)));
  await explorer.press("Run");
  await explorer.press("Download replies");
  await explorer.press("None");
  for (const name of ["sheetRow", "id"]) await page.getByRole("checkbox", { name, exact: true }).check();
  expect((await explorer.saved("Save as CSV")).toString()).toBe(`sheetRow,id\n2,${users[0].id}\n3,${users[1].id}\n`);
});
