// Prints timings and judges none. Run it with `npm run bench:browser`.
import { test } from "./fixtures.js";

const LARGE_FORMS = [
  "putVoicemailMessage",
  "putRoutingQueue",
  "putQualityConversationEvaluation",
  "postFlows",
  "patchUser",
];

function report(name, milliseconds) {
  const sorted = milliseconds.toSorted((a, b) => a - b).map(Math.round);
  console.log(`${name}: median ${sorted[sorted.length >> 1]} ms, worst ${sorted.at(-1)} ms, of ${sorted.length}`);
}

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    /** Milliseconds from `act` to the first painted frame in which `isDone` holds. */
    window.time = async (act, isDone = () => true) => {
      const start = performance.now();
      act();
      do await painted();
      while (!isDone());
      return performance.now() - start;
    };
    window.type = (letter) => document.execCommand("insertText", false, letter);
  }),
);

test("opening a form", async ({ explorer, page }) => {
  await explorer.home();
  const open = (name) =>
    window.time(
      () => history.pushState(null, "", `/op/${name}`),
      () => document.querySelector(".details code")?.textContent === name,
    );
  const times = [];
  for (const name of LARGE_FORMS) times.push(await page.evaluate(open, name));
  report("Open a large form", times);
});

test("searching", async ({ explorer, page }) => {
  await explorer.home();
  const search = (letter) => {
    const replies = () =>
      performance.getEntriesByType("resource").filter(({ name }) => name.includes("?search=")).length;
    const before = replies();
    return window.time(
      () => window.type(letter),
      () => letter === " " || replies() > before,
    );
  };
  const times = [];
  for (const letter of "add members to a routing queue") times.push(await page.evaluate(search, letter));
  report("Search, a keystroke", times);
});

test("typing in a loaded form", async ({ explorer, page }) => {
  await explorer.open("putRoutingQueue", { queueId: (await explorer.first("getRoutingQueues")).id });
  await page.getByText("What you leave alone stays").waitFor();
  await page.locator("#root_body_name").focus();
  const times = [];
  for (const letter of "x".repeat(30))
    times.push(await page.evaluate((text) => window.time(() => window.type(text)), letter));
  report("Type in a loaded queue, a keystroke", times);
});

test("scrolling a long table", async ({ explorer, page, rig }) => {
  test.setTimeout(300_000);
  await explorer.enter(await rig.exploreAs("sandbox", await rig.sandbox("--users", "50000")));
  await explorer.open("getUsers", { pageSize: 100, state: "any" });
  await explorer.press("Fetch all pages");
  await page.getByText("50,000 rows").waitFor({ timeout: 240_000 });
  console.log(`Fetch 50,000 users: ${await explorer.reply.getByText(/\d ms$/).textContent()}`);
  const table = page.getByRole("table");
  const times = await table.evaluate(async (element) => {
    const frames = [];
    while (frames.length < 120) frames.push(await window.time(() => element.scrollBy(0, 120)));
    return frames;
  });
  report("Scroll 50,000 rows, a frame", times);
});

test("scrolling the table of users", async ({ explorer, page, rig }) => {
  await explorer.enter(await rig.exploreAs("sandbox", await rig.sandbox("--users", "50000")));
  await page.goto(`${explorer.origin}/o/user`);
  await page.getByText("50,000 rows").waitFor();
  const times = await page.getByRole("table").evaluate(async (element) => {
    const frames = [];
    while (frames.length < 120) frames.push(await window.time(() => element.scrollBy(0, 120)));
    return frames;
  });
  report("Scroll /o/user with 50,000 users, a frame", times);
});
