import { expect, test } from "./fixtures.js";

/** Runs in the page, which is far quicker than a round trip for each form. Gives the faults. */
async function openEach(names) {
  const main = document.querySelector("main");
  const faults = [];
  // Reading over the page's shoulder saves fetching each schema twice.
  const replies = new Map();
  const fetchAsUsual = window.fetch;
  window.fetch = async (url, init) => {
    const response = await fetchAsUsual(url, init);
    if (init.method !== "POST") replies.set(url, response.clone());
    return response;
  };
  for (const name of names) {
    await new Promise((drawn) => {
      const observer = new MutationObserver(() => {
        if (main.querySelector(".details code")?.textContent !== name && !main.querySelector("[role=alert]")) return;
        observer.disconnect();
        drawn();
      });
      observer.observe(main, { childList: true, subtree: true });
      history.pushState(null, "", `/op/${name}`);
    });
    const { required = [] } = (await replies.get(`/api/operations/${name}`).json()).input;
    const missing = required.filter((param) => !document.getElementById(`root_${param}`));
    const alert = main.querySelector("[role=alert]")?.textContent;
    if (alert || missing.length > 0 || document.forms.length !== 1) faults.push({ name, alert, missing });
  }
  return faults;
}

test("every operation's form renders, with its required fields", async ({ explorer, page }) => {
  test.setTimeout(1_800_000);
  const names = (await (await page.request.get("/api/operations")).json()).map(({ name }) => name);
  expect(names.length).toBeGreaterThan(3000);
  await explorer.home();
  expect(await page.evaluate(openEach, names)).toEqual([]);
});
