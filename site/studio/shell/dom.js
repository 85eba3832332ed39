// Building elements. Strings always become text nodes, so a pack's words can never be read as markup.

const SVG = "http://www.w3.org/2000/svg";
const sheets = new Map();

function fill(node, attributes, children) {
  node.append(...present(children));
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (value === null || value === undefined) continue;
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (name === "class") node.setAttribute(name, present([value]).join(" "));
    else if (name === "style") for (const [key, each] of Object.entries(value)) node.style.setProperty(key, each);
    else if (name === "value" && node.matches("select, textarea")) node.value = value;
    else if (name.startsWith("aria-") || typeof value !== "boolean") node.setAttribute(name, value);
    else node.toggleAttribute(name, value);
  }
  return node;
}

function present(children) {
  return children.flat(Infinity).filter((child) => child !== null && child !== undefined && child !== false);
}

/** el("button", {class: ["a", on && "b"], onclick, disabled: true, style: {"--x": 1}}, "Text", child, [more]) */
export function el(tag, attributes, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes, ...children) {
  return fill(document.createElementNS(SVG, tag), attributes, children);
}

/** Replace a node's children. The keyboard's focus stays on the element that has the same `data-key`. */
export function redraw(node, ...children) {
  const key = node.contains(document.activeElement) && document.activeElement.dataset.key;
  const { selectionStart, selectionEnd } = key ? document.activeElement : {};
  node.replaceChildren(...present(children));
  const focused = key && node.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (focused) focused.focus({ preventScroll: true });
  if (typeof selectionStart === "number" && typeof focused?.selectionStart === "number") focused.setSelectionRange(selectionStart, selectionEnd);
}

/** Like `redraw`, but children that look the same are left alone, so that a press on one of them is not lost. */
export function redrawIfChanged(node, ...children) {
  const fresh = present(children);
  if (fresh.length !== node.childNodes.length || !fresh.every((child, index) => node.childNodes[index].isEqualNode(child))) redraw(node, fresh);
}

/** Apply these style sheets in place of the last view's, whose class names may be the same. Resolves when they have loaded. */
export function useStyles(addresses) {
  for (const href of addresses.filter((each) => !sheets.has(each))) {
    const node = el("link", { rel: "stylesheet", href });
    sheets.set(href, { node, loaded: new Promise((done) => { node.onload = node.onerror = done; }) });
    document.head.append(node);
  }
  for (const [href, { node }] of sheets) node.media = addresses.includes(href) ? "all" : "not all";
  return Promise.all(addresses.map((href) => sheets.get(href).loaded));
}

/** Paint the teams in a pack's own colours. A team that has none keeps the studio's. */
export function useTeamColours(colours = []) {
  const wanted = colours.map((colour, index) => (colour ? `--team-${index + 1}: ${colour};` : "")).join("");
  if (document.body.getAttribute("style") !== wanted) document.body.setAttribute("style", wanted);
}
