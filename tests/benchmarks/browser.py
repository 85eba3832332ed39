"""How quickly the studio answers in Chromium: from the browser's own event to the frame that shows its result."""

import shutil
from statistics import median

from playwright.sync_api import sync_playwright
from tests.benchmarks.large_inputs import write_large_mod
from tests.benchmarks.timing import table
from tests.studio.helpers import RunningStudio

WATCH = """(selector) => { window.shown = new Promise((done) => {
  let pressed = null;
  addEventListener("click", (event) => { pressed = event.timeStamp; }, { capture: true, once: true });
  const watcher = new MutationObserver(() => {
    if (pressed === null || !document.querySelector(selector)) return;
    watcher.disconnect();
    requestAnimationFrame(() => setTimeout(() => done(performance.now() - pressed)));
  });
  watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
}); }"""
EDIT = """async ([label, value]) => {
  const box = document.querySelector(`[aria-label="${label}"]`);
  box.focus();
  await new Promise((done) => setTimeout(done, 600));
  const shown = () => [...document.querySelectorAll(".preview div")]
    .some((one) => one.shadowRoot?.textContent.includes(value));
  const start = performance.now();
  box.value = value;
  box.dispatchEvent(new Event("input", { bubbles: true }));
  box.dispatchEvent(new Event("change", { bubbles: true }));
  while (!shown()) await new Promise((done) => setTimeout(done, 2));
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return performance.now() - start;
}"""


def _clicks(page):
    page.goto("/#/play?pack=battleboardz")
    for answer in ("12", "Team 1"):
        page.get_by_role("radio", name=answer).check()
        page.locator('.setup[aria-busy="false"]').wait_for()
    page.get_by_role("button", name="Start game").click()
    page.locator("[data-state]").wait_for()
    page.wait_for_timeout(1500)
    times = []
    for lap in range(3):
        for pressed, shown in (
            (page.locator('.cell.able[aria-label*="Dark Mage"]').first, ".cell.legal"),
            (page.locator('[data-key="offer:telekinesis"]'), ".cell.legal.occupied"),
            (page.locator(".cell.legal").nth(lap), ".cell.legal.empty"),
            (page.locator('[data-key="offer:life_leech"]'), ".cell.legal.occupied"),
            (page.locator(".cell.legal").last, ".slider"),
            (page.locator('[data-key="Confirm"]'), '[data-step="1"]'),
            (page.locator('[data-key="Undo"]'), '[data-step="0"]'),
        ):
            pressed.hover()
            page.wait_for_timeout(150)
            page.evaluate(WATCH, shown)
            page.mouse.down()
            page.mouse.up()
            times.append(page.evaluate("window.shown"))
    return times


def _edits(page, address, label):
    page.goto(address)
    page.get_by_label(label, exact=True).wait_for()
    page.locator(".rules").wait_for()
    return [page.evaluate(EDIT, [label, str(771 + number)]) for number in range(5)]


def in_the_browser(folder, seed):
    write_large_mod(folder / "browsed" / "large", 1_000, seed)
    studio = RunningStudio(folder / "browsed", folder / "browsed" / ".home")
    try:
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            page = browser.new_page(base_url=studio.address, viewport={"width": 1024, "height": 768})
            milliseconds = {
                "click to frame, among 24 pieces": _clicks(page),
                "edit to preview": _edits(page, "/#/edit/classes?pack=battleboardz", "Archer: HP"),
                "edit to preview, 1,000 definitions": _edits(page, "/#/edit/classes?pack=large", "Hero 3: HP"),
            }
    finally:
        studio.stop()
    measures = {"first": lambda times: times[0], "median": median, "worst": max}
    columns = {
        measure: {work: of(times) / 1_000 for work, times in milliseconds.items()} for measure, of in measures.items()
    }
    table("in the browser", columns)
