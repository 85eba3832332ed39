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

  // Words that players use for one thing.
  const ALIKE = [
    "draw drawn drew tie tied stalemate",
    "win won victory winner goal",
    "lose lost loss losing defeat",
    "remove kill die death dead destroy capture eliminate",
    "health life wound",
    "damage dmg",
    "defence defense def",
    "attack atk",
    "range reach distance",
    "heal regain recover restore",
    "dice roll",
    "setup start begin deploy",
    "together simultaneous",
  ].map((group) => group.split(" "));
  const FILLERS = new Set("a an and are can do does for how i if in is it my of on the to what when".split(" "));

  const wordsIn = (text) => text.match(/[\p{L}\p{N}]+/gu) ?? [];
  const stem = (word) => word.replace(/(?<=..[^s])s$/, "").replace(/(?<=...)(ement|ment|ing|ed|ly|e)$/, "").replace(/(?<=..)(.)\1$/, "$1");
  const stems = (text) => new Set([...new Set(wordsIn(text))].map(stem));
  const synonyms = (word) => ALIKE.map((group) => group.map(stem)).find((group) => group.includes(stem(word))) ?? [];

  // Whether they differ by at most one letter, or by two that have changed places.
  function isSlip(one, other) {
    let at = 0;
    while (at < one.length && one[at] === other[at]) at++;
    const swapped = one[at] === other[at + 1] && one[at + 1] === other[at];
    return [[1, 1], [1, 0], [0, 1], ...(swapped ? [[2, 2]] : [])].some(([a, b]) => one.slice(at + a) === other.slice(at + b));
  }

  // What to look for in place of a typed word: itself, words like it and, if the book has none of those, near misses.
  function term(word, index) {
    const own = stem(word);
    const alike = [own, ...synonyms(word)];
    const known = index.some((row) => alike.some((one) => row.all.has(one)) || row.name.includes(word) || row.body.includes(word));
    if (!known && word.length > 3) alike.push(...new Set(index.flatMap((row) => [...row.all].filter((one) => isSlip(own, one)))));
    return { word, own, alike };
  }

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
      window.searchIndex.map(([title, label, href, text]) => {
        const [name, body] = [fold(title), fold(text)];
        return { title, label, href, text, name, body, named: stems(name), all: stems(`${name} ${fold(label)} ${body}`) };
      }),
    );
    return loading;
  }

  function strength({ name, body, label, named, all }, { word, own, alike }) {
    if (named.has(own)) return 8;
    if (name.includes(word) || alike.some((one) => named.has(one))) return 6;
    if (all.has(own)) return 3;
    return Number(body.includes(word) || fold(label).includes(word) || alike.some((one) => all.has(one)));
  }

  // Rows that have every word are best. Only if there is none will a row with some of them do.
  function matches(index, query, terms) {
    const rows = index.filter((row) => row.text || terms.some(({ word }) => row.name.includes(word)));
    const scored = rows.map((row) => {
      const strengths = terms.map((one) => strength(row, one));
      const bonus = 16 * (row.name === query) + 4 * row.name.startsWith(query) + 2 * row.body.includes(query);
      return { row, found: strengths.filter(Boolean).length, points: strengths.reduce((sum, one) => sum + one, bonus) };
    });
    const most = scored.reduce((best, { found }) => Math.max(best, found), 1);
    const best = scored.filter(({ found }) => found === most);
    return best.sort((one, other) => other.points - one.points || one.row.name.length - other.row.name.length).map(({ row }) => row);
  }

  function result({ title, label, href, text, body }, terms) {
    const places = terms.flatMap(({ word, alike }) => [word, ...alike]).map((one) => body.indexOf(one));
    const start = Math.max(0, text.lastIndexOf(" ", (places.find((place) => place >= 0) ?? 0) - 40));
    const excerpt = (start ? "…" : "") + text.slice(start, start + 130) + (text.length > start + 130 ? "…" : "");
    const parts = [element("b", {}, title), element("small", {}, label), element("span", {}, excerpt)];
    return element("li", {}, element("a", { href }, ...parts));
  }

  function startSearch(form) {
    const [input, panel, status, list] = ["input", ".results", "p", "ul"].map((part) => form.querySelector(part));

    async function search() {
      const index = await loadIndex();
      const query = fold(input.value.trim());
      const typed = wordsIn(query);
      const telling = typed.filter((word) => !FILLERS.has(word));
      const terms = (telling.length ? telling : typed.length ? typed : [query]).map((word) => term(word, index));
      const found = matches(index, query, terms);
      list.replaceChildren(...found.slice(0, MOST_RESULTS).map((row) => result(row, terms)));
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
