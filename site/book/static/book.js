// Search, and the switch between light and dark. Not a module, since those do not load from a folder.
(() => {
  const MOST_RESULTS = 30;
  const root = document.documentElement;
  const indexAddress = document.currentScript.src.replace(/book\.js$/, "search-index.js");

  // A browser may refuse storage to a page in a folder; the choice then lasts for this page only.
  function storage(use) {
    try {
      return use(localStorage);
    } catch {
      return null;
    }
  }

  function switchTheme() {
    const shown = root.dataset.theme ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
    root.dataset.theme = shown === "dark" ? "light" : "dark";
    storage((store) => store.setItem("rulebook-theme", root.dataset.theme));
  }

  const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

  function element(tag, properties, ...children) {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  }

  let loading;
  function loadIndex() {
    loading ??= new Promise((onload) => {
      if (window.searchIndex) onload();
      else document.head.append(element("script", { src: indexAddress, onload }));
    }).then(() =>
      window.searchIndex.map(([title, label, href, text]) => ({ title, label, href, text, name: fold(title), body: fold(text) })),
    );
    return loading;
  }

  function score({ name, body }, query, words) {
    if (!words.every((word) => name.includes(word) || body.includes(word))) return 0;
    return 1 + 8 * (name === query) + 4 * name.startsWith(query) + 2 * words.some((word) => name.includes(word));
  }

  function result({ title, label, href, text, body }, word) {
    const start = Math.max(0, text.lastIndexOf(" ", body.indexOf(word) - 40));
    const excerpt = (start ? "…" : "") + text.slice(start, start + 130) + (text.length > start + 130 ? "…" : "");
    const parts = [element("b", {}, title), element("small", {}, label), element("span", {}, excerpt)];
    return element("li", {}, element("a", { href }, ...parts));
  }

  function startSearch(form) {
    const [input, panel, status, list] = ["input", ".results", "p", "ul"].map((part) => form.querySelector(part));

    async function search() {
      const index = await loadIndex();
      const query = fold(input.value.trim());
      const words = query.split(/\s+/);
      const found = index.map((row) => [score(row, query, words), row]).filter(([points]) => points);
      found.sort((one, other) => other[0] - one[0] || one[1].name.length - other[1].name.length);
      list.replaceChildren(...found.slice(0, MOST_RESULTS).map(([, row]) => result(row, words[0])));
      status.textContent = found.length === 1 ? "1 result" : `${found.length || "No"} results`;
      panel.hidden = !query;
    }

    input.addEventListener("input", search);
    input.addEventListener("focus", search);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      search().then(() => panel.hidden || list.querySelector("a")?.click());
    });
    form.addEventListener("keydown", (event) => {
      if (event.key === "Escape") panel.hidden = true;
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (!step) return;
      event.preventDefault();
      const stops = [input, ...list.querySelectorAll("a")];
      stops[stops.indexOf(document.activeElement) + step]?.focus();
    });
    document.addEventListener("click", (event) => {
      if (event.target !== input) panel.hidden = true;
    });
    document.addEventListener("keydown", (event) => {
      if (event.key !== "/" || event.target === input) return;
      event.preventDefault();
      input.focus();
    });
    form.hidden = false;
  }

  // index.html#KIND.ID is a lasting address for a definition, whichever chapter holds it.
  async function followAddress() {
    if (!location.hash.includes(".")) return;
    const row = (await loadIndex()).find(({ href }) => href.endsWith(location.hash));
    if (row) location.replace(row.href);
  }

  const chosen = storage((store) => store.getItem("rulebook-theme"));
  if (chosen) root.dataset.theme = chosen;

  document.addEventListener("DOMContentLoaded", () => {
    const form = document.querySelector(".search");
    if (form) startSearch(form);
    if (document.querySelector(".welcome")) followAddress();
    const button = document.querySelector(".theme");
    if (button) Object.assign(button, { hidden: false, onclick: switchTheme });
    if (matchMedia("(max-width: 52rem)").matches) document.querySelector(".contents details")?.removeAttribute("open");
  });
})();
