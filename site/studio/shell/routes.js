// Addresses look like #/VIEW/PATH?pack=ID&mod=ID, so that a reload or a bookmark comes back to the same place.

/** The query that names a pack and its mods, for the page's addresses and for the server's. */
export function selectionQuery({ pack, mods = [] }) {
  return new URLSearchParams(pack ? [["pack", pack], ...mods.map((mod) => ["mod", mod])] : []).toString();
}

export function link(view, selection = {}, ...path) {
  const query = selectionQuery(selection);
  return `#/${[view, ...path].map(encodeURIComponent).join("/")}${query && "?"}${query}`;
}

export function go(view, selection, ...path) {
  location.hash = link(view, selection, ...path);
}

export function currentRoute() {
  const address = new URL(location.hash.slice(1).replace(/^\/*/, "/"), location.origin);
  const [view, ...path] = address.pathname.slice(1).split("/").map(decodeURIComponent);
  const selection = { pack: address.searchParams.get("pack"), mods: address.searchParams.getAll("mod") };
  return { view, path, ...selection, query: selectionQuery(selection) };
}
