// Whole support jobs, from the search box to undo, on an org of each test's own.
import { expect, test as base } from "./fixtures.js";

const GUID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g;
const ANA = { userId: "email:ana.ribeiro@example.com" };

const test = base.extend({
  sandboxFlags: [[], { option: true }],
  org: async ({ explorer, rig, sandboxFlags }, use) => {
    const tap = await rig.sandbox(...sandboxFlags);
    await explorer.enter(await rig.exploreAs("sandbox", tap, ["--allow-writes"]));
    await explorer.home();
    await use(tap);
  },
});

test.use({ viewport: { width: 1366, height: 1600 } });

const callsTo = (tap) => tap.count(" /api/v2/");

test("a name leads to all that a person has, in few calls and with no GUID but her own", async ({
  explorer,
  page,
  org,
}) => {
  await explorer.find("ana rib", "Ana Ribeiro");
  await expect(explorer.part("Queues")).toContainText("Support");
  await expect(explorer.part("Roles")).toContainText("Through Supervisors");
  await expect(explorer.part("Groups")).toContainText("Supervisors");
  await expect(explorer.part("Presence")).toContainText("Routing status");
  await explorer.press("Show all fields");
  await explorer.settled();
  const before = callsTo(org);
  await page.reload();
  await expect(explorer.part("Groups")).toContainText("Supervisors");
  await explorer.settled();
  expect(callsTo(org) - before).toBeLessThanOrEqual(12);
  expect(org.sent).not.toContain("/audits/");

  const { id, skills } = await explorer.call("getUser", { ...ANA, expand: "skills" });
  for (const { name } of skills) await expect(explorer.part("Skills")).toContainText(name);
  await explorer.press("Show all fields");
  expect((await page.getByRole("main").innerText()).match(GUID)).toEqual([id]);

  await explorer
    .part("Tasks")
    .getByRole("link", { name: /Offboard/ })
    .click();
  await expect(page.locator("#root_userId")).toHaveValue(id);
  await explorer.home();
  await expect(explorer.part("Recent objects")).toContainText("Ana Ribeiro");
});

test("a title is changed by keyboard, outlasts a reload and Back, and is undone", async ({ explorer, page, org }) => {
  await explorer.find("Ana Ribeiro <ANA.RIBEIRO@example.com>", "Ana Ribeiro");
  await page.getByRole("button", { name: "Edit Title" }).press("Enter");
  await page.keyboard.press("Control+a");
  await page.keyboard.type("Head of care");
  await page.reload();
  await explorer.part("Queues").getByRole("link", { name: "Support" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Support");
  await page.goBack();
  await expect(page.getByLabel("Title", { exact: true })).toHaveValue("Head of care");
  await page.getByLabel("Title", { exact: true }).press("Enter");
  await expect(explorer.dialog).toContainText("Administrator");
  expect(org.writes()).toEqual([]);

  await explorer.agree();
  await expect(page.getByRole("form", { name: "Details" })).toContainText("Head of care");
  await expect(explorer.part("Your recent changes")).toContainText("Head of care");
  expect(org.writes().map(([, , body]) => JSON.parse(body))).toEqual([{ title: "Head of care", version: 1 }]);
  await explorer.undoLast();
  expect((await explorer.call("getUser", ANA)).title).toBe("Administrator");
});

test("a colleague's edit of the same field is kept, and one of another field survives", async ({
  explorer,
  page,
  org,
}) => {
  const colleague = async (body) => {
    const queue = await explorer.call("getRoutingQueue", { queueId: "name:Support" });
    await explorer.call("putRoutingQueue", { queueId: queue.id, body: { ...queue, ...body } });
  };
  await explorer.find("support queue", "Support");
  await explorer.press("Edit Description");
  await page.keyboard.type(" and more");
  await explorer.press("Edit After-call work limit");
  await page.keyboard.press("Control+a");
  await page.keyboard.type("45000");
  await colleague({ description: "Theirs", callingPartyName: "Outfitters" });
  await explorer.press("Review");
  await expect(explorer.dialog).toContainText("Theirs");
  await expect(explorer.dialog.getByRole("button", { name: "Confirm" })).toHaveCount(0);
  expect(org.writes()).toHaveLength(1);

  await explorer.press("Plan again");
  await expect(explorer.dialog).toContainText("Before: Theirs");
  await explorer.agree();
  expect(await explorer.call("getRoutingQueue", { queueId: "name:Support" })).toMatchObject({
    description: "Calls for Support and more",
    callingPartyName: "Outfitters",
    acwSettings: { wrapupPrompt: "MANDATORY_TIMEOUT", timeoutMs: 45000 },
  });
});

test("a manager and a division are chosen by name", async ({ explorer, page, org }) => {
  const [, boss] = (await explorer.call("getUsers")).entities;
  await explorer.find("Ana Ribeiro", "Ana Ribeiro");
  await explorer.press("Edit Manager");
  await page.keyboard.type(boss.email);
  await page.getByRole("option").getByText(boss.name, { exact: true }).click();
  await explorer.press("Edit Division");
  await page.keyboard.type("Europe");
  await page.keyboard.press("Enter");
  await explorer.agree();
  expect(await explorer.call("getUser", ANA)).toMatchObject({ manager: { id: boss.id }, division: { name: "Europe" } });
  await explorer.undoLast();
  const { manager, division } = await explorer.call("getUser", ANA);
  expect([manager, division.name]).toEqual([undefined, "Home"]);
  expect(org.writes().length).toBeGreaterThan(2);
});

test("skills, queues, roles and groups are added, changed, removed and undone on a person's page", async ({
  explorer,
  page,
  org,
}) => {
  const has = async () => {
    const { skills, groups } = await explorer.call("getUser", { ...ANA, expand: ["skills", "groups"] });
    const queues = (await explorer.call("getUserQueues", ANA)).entities.map(({ name }) => name);
    const roles = (await explorer.call("getUserRoles", ANA)).roles.map(({ name }) => name);
    return {
      skills: Object.fromEntries(skills.map((own) => [own.name, own.proficiency])),
      groups: groups.length,
      queues,
      roles,
    };
  };
  const start = await has();
  await explorer.find("Ana Ribeiro", "Ana Ribeiro");
  async function add(noun, ...texts) {
    await explorer.press(`Add ${noun}`);
    const inputs = page.getByRole("form", { name: `Add ${noun}` }).locator("input");
    for (const [index, text] of texts.entries()) await inputs.nth(index).fill(text);
    await inputs.last().press("Enter");
    await explorer.agree();
  }

  await add("skill", "VIP", "4");
  await explorer.press("Edit VIP");
  await page.getByLabel("Proficiency").fill("2");
  await explorer.press("Review");
  await explorer.agree();
  expect((await has()).skills).toEqual({ ...start.skills, VIP: 2 });
  await explorer.press("Remove VIP");
  await explorer.agree();
  expect(await has()).toEqual(start);

  for (const [noun, texts, expected] of [
    ["queue", ["Billing"], { queues: expect.arrayContaining(["Billing", "Support"]) }],
    ["role", ["Viewer", "Europe"], { roles: expect.arrayContaining(["Viewer"]) }],
    ["group", ["Night Shift"], { groups: start.groups + 1 }],
  ]) {
    await add(noun, ...texts);
    expect(await has()).toMatchObject(expected);
    await explorer.undoLast();
    expect(await has()).toEqual(start);
  }
  expect(org.writes()).toHaveLength(9);
});

test("selected rows change as one plan, and the table's filter, order and columns outlast a reload", async ({
  explorer,
  page,
  org,
}) => {
  const leads = async () =>
    (await explorer.call("getUsers", { pageSize: 100, state: "any" })).entities.filter(
      ({ title }) => title === "Team Lead",
    );
  const before = await leads();
  await explorer.find("users", "Users");
  await page.getByLabel("Filter rows").fill("team lead");
  await explorer.press("Email");
  await page.getByText("Columns").click();
  await page.getByRole("checkbox", { name: "Manager" }).check();
  await page.getByLabel("Select all that are listed").check();
  await page.getByLabel("Field to change").selectOption("Department");
  await page.getByLabel("New value").fill("Leadership");
  await page.reload();
  await expect(page.getByRole("columnheader", { name: "Manager" })).toBeVisible();
  await expect(page.getByRole("row").filter({ hasText: "@" })).toContainText(before.map(({ email }) => email).sort());

  const plans = explorer.watchPlans();
  await explorer.press("Review");
  await explorer.agree();
  expect([plans.made, plans.applied.length, org.writes().length]).toEqual([1, 1, before.length]);
  expect(new Set((await leads()).map(({ department }) => department))).toEqual(new Set(["Leadership"]));
  await explorer.press("Download");
  expect(String(await explorer.saved("Save as CSV")).match(/Leadership/g)).toHaveLength(before.length);
  await explorer.press("Close");
  await explorer.undoLast();
  expect((await leads()).map(({ department }) => department)).toEqual(before.map(({ department }) => department));
});

test("a data table is edited as a grid, and its export comes back edited, and both are undone", async ({
  explorer,
  page,
  org,
}) => {
  const rows = () => explorer.call("exportDatatable", { datatableId: "name:Stores" });
  const start = await rows();
  await explorer.find("stores", "Stores");
  await page.getByLabel("City of a/b #1").fill("Recife");
  await page.getByLabel("Open of 007").selectOption("No");
  await page.reload();
  await explorer.press("Review 2 edits");
  await explorer.agree();
  const changed = { "007": { open: false }, "a/b #1": { city: "Recife" } };
  expect(await rows()).toEqual(start.map((row) => ({ ...row, ...changed[row.key] })));
  await explorer.undoLast();

  await explorer.press("Download");
  const [csv, workbook] = [String(await explorer.saved("Save as CSV")), await explorer.saved("Save as Excel")];
  await explorer.press("Close");
  const sent = org.writes().length;
  for (const [name, file] of [
    ["same.csv", csv],
    ["same.xlsx", workbook],
  ]) {
    await explorer.drop(name, file);
    await expect(explorer.dialog).toContainText("this changes nothing");
    await explorer.press("Close");
  }
  await explorer.drop("stores.csv", csv.replace("Zürich", "Genève"));
  await explorer.agree();
  expect(org.writes()).toHaveLength(sent + 1);
  await expect(page.getByLabel("City of 012")).toHaveValue("Genève");
  await explorer.undoLast();

  await explorer.press("Add a row");
  await explorer.dialog.getByLabel("Store").fill("0099");
  await explorer.dialog.getByLabel("Store").press("Enter");
  await explorer.agree();
  await page.getByRole("link", { name: "0099" }).waitFor();
  await explorer.undoLast();
  expect(await rows()).toEqual(start);
  await page.getByRole("link", { name: "a/b #1" }).click();
  await expect(page.getByRole("form", { name: "Details" })).toContainText("São Paulo");
});

test("a caller's number leads to the call, its people and its recording", async ({ explorer, page, org }) => {
  const calls = await explorer.call("findConversations");
  const isLatest = (own) => calls.find(({ from }) => from === own.from) === own;
  const phones = (await explorer.call("getUsers", { pageSize: 100 })).entities.map(
    (user) => user.addresses[0]?.address,
  );
  const call = calls.find(
    (own) => own.recorded && own.mediaTypes === "voice" && isLatest(own) && !phones.includes(own.from),
  );
  await explorer.find(call.from.replace(/^\+1(...)(...)/, "($1) $2-"), `Call from ${call.from}`);
  await expect(explorer.part("Details")).toContainText(/Why it ended\s*The customer hung up/);
  await expect(explorer.part("Details").getByRole("link", { name: call.queueNames.split(", ")[0] })).toBeVisible();
  await expect(page.getByRole("img", { name: /^interact, / }).first()).toBeVisible();
  expect(org.sent).not.toContain("/recordings");

  await explorer.press("Recordings");
  await explorer.press("Play recording");
  await expect.poll(() => page.locator("audio").evaluate((audio) => audio.duration)).toBe(1);
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Save recording").click()]);
  expect(download.suggestedFilename()).toMatch(/\.wav$/);
  const [agent] = call.agentNames.split(", ");
  await explorer.part("People").getByRole("link", { name: agent }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(agent);
});

test("any id, a colleague's number and a rarer kind's name are found", async ({ explorer, page, org }) => {
  const ana = await explorer.call("getUser", ANA);
  await explorer.find(ana.addresses[0].address.slice(2), /./);
  await expect(page.getByRole("form", { name: "Details" })).toContainText(ana.addresses[0].address);
  await explorer.find("Wrong num", "Wrong number");
  await explorer.find(`https://apps.example.com/#/admin/people/${ana.id.toUpperCase()}/details`, "Ana Ribeiro");
  const { id } = await explorer.call("postFlowsMilestones", { body: { name: "Verified" } });
  await page.keyboard.press("Control+k");
  await explorer.typeInDialog(id);
  await page.getByRole("option", { name: /Look in the others/ }).click();
  await explorer
    .part("Search results")
    .getByRole("link", { name: /Verified/ })
    .click();
  await expect(page).toHaveURL(new RegExp(`/o/flow-milestone/${id}$`));

  // The names of the common kinds are held, so one more search costs one call.
  await explorer.find("Billing", "Billing");
  await explorer.home();
  const before = callsTo(org);
  await page.getByRole("searchbox").pressSequentially("Night");
  await expect(explorer.part("Search results")).toContainText("Night Shift");
  expect(
    org.sent
      .split(" /api/v2/")
      .slice(before + 1)
      .filter((request) => !request.startsWith("users/search")),
  ).toEqual([]);
});

test("ids in a reply lead to their pages", async ({ explorer, page, org }) => {
  const heading = page.getByRole("heading", { level: 1 });
  await explorer.open("findConversations", { limit: 3 });
  await explorer.press("Run");
  await explorer.reply.getByRole("link", { name: "Open its page" }).first().click();
  await expect(explorer.part("Timeline")).toBeVisible();

  await explorer.open("getFlowsDatatableRows", { datatableId: "name:Stores" });
  await explorer.press("Run");
  await explorer.reply.getByRole("link", { name: "Open its page" }).first().click();
  await expect(heading).toHaveText("007");

  const { division } = await explorer.call("getUser", ANA);
  await explorer.open("getUser", ANA);
  await explorer.press("Run");
  await explorer.reply.getByRole("button", { name: "division" }).click();
  await explorer.reply.getByRole("link", { name: division.id }).click();
  await expect(heading).toHaveText("Home");
  expect(org.count("GET /api/v2/authorization/divisions/")).toBe(1);
});

test("one choice watches a queue's people, and events are told in words", async ({ explorer, page, org }) => {
  await page.getByRole("link", { name: "Live", exact: true }).click();
  await explorer.press("Watch a queue or group");
  await explorer.typeInDialog("Support");
  await page.keyboard.press("Enter");
  await expect(explorer.part("Events")).toContainText("Listening");
  await explorer.call("patchUserPresence", {
    ...ANA,
    sourceId: "PURECLOUD",
    body: { presenceDefinition: { id: "name:Meeting" }, message: "Back at 3" },
  });
  await expect(explorer.part("Events")).toContainText("Ana Ribeiro is now meeting: “Back at 3”");
  expect(org.count("POST /api/v2/notifications/channels ")).toBe(1);
});

test("a part that may not be read names its permission, and the rest of the page works", async ({
  explorer,
  page,
  rig,
}) => {
  await explorer.enter(await rig.exploreAs("limited", await rig.sandbox()));
  await explorer.home();
  await explorer.find("Ana Ribeiro", "Ana Ribeiro");
  await expect(explorer.part("Roles")).toContainText("authorization:grant:view");
  await expect(explorer.part("Queues")).toContainText("Support");
  await explorer.press("Edit Title");
  await page.keyboard.type("!");
  await page.keyboard.press("Enter");
  await expect(explorer.dialog).toContainText("Read-only: nothing can be sent");
});

test.describe("a large org", () => {
  test.use({ sandboxFlags: ["--users", "3000"] });

  test("only the pages that are looked at are read, and the filter asks the platform", async ({
    explorer,
    page,
    org,
  }) => {
    await page.goto(`${explorer.origin}/o/user`);
    await page.getByText("3,000 rows").waitFor();
    await page.getByRole("table").evaluate((table) => table.scrollTo(0, table.scrollHeight));
    await expect(page.locator('[aria-rowindex="3001"]')).toContainText("@example.com");
    expect(org.count("GET /api/v2/users?")).toBe(2);
    await page.getByLabel("Filter rows").fill("ana.ribeiro@");
    await expect(page.getByRole("row")).toHaveCount(2);
    await page.getByLabel("Filter rows").fill("");
    await explorer.press("Load all (30 calls)");
    await explorer.press("Email");
    await expect(page.getByRole("columnheader", { name: "Email" })).toHaveAttribute("aria-sort", "ascending");
  });
});
