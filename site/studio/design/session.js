// What the design views share: the pack's address on the server, and noticing that its files have changed.

import { api } from "../shell/api.js";
import { el, redraw, useStyles } from "../shell/dom.js";
import { problemList, toast } from "../shell/notices.js";
import { currentRoute, link, selectionQuery } from "../shell/routes.js";

const POLL_MILLISECONDS = 500;

export const pause = () => new Promise((done) => setTimeout(done, POLL_MILLISECONDS));

export class Session {
  #queue = Promise.resolve();
  #waiting = 0;

  constructor({ view, pack, mods, signal }) {
    this.usualQuery = view === "edit" ? {} : { as_chosen: 1 };
    this.selection = { pack, mods };
    this.signal = signal;
    this.overview = null;
  }

  address(path, query = {}) {
    return `/api/design/${path}?${selectionQuery(this.selection)}&${new URLSearchParams({ ...this.usualQuery, ...query })}`;
  }

  link(...path) {
    return link("edit", this.selection, ...path);
  }

  get(path, query) {
    return api(this.address(path, query));
  }

  post(path, body = {}) {
    return api(this.address(path), body);
  }

  /** Run a job after those before it, so that each edit builds on the last one's answer. */
  inTurn(job) {
    this.#waiting += 1;
    const result = this.#queue.then(job).finally(() => { this.#waiting -= 1; });
    this.#queue = result.catch(() => {});
    return result;
  }

  /** Load the styles and the overview. A pack that has never loaded shows its errors until they are fixed. */
  async open(root) {
    await useStyles("/static/design/design.css");
    while (!this.overview && !this.signal.aborted) {
      const { revision } = await this.get("revision");
      await this.refresh().catch(async (error) => {
        if (error.code !== "content") throw error;
        redraw(root, el("section", { class: "page" }, el("h1", {}, error.message),
          el("p", {}, "Fix them in your editor. This page opens by itself as soon as they are gone."), problemList(error.problems)));
        while (!this.signal.aborted && (await this.get("revision")).revision === revision) await pause();
      });
    }
    return !this.signal.aborted;
  }

  async refresh() {
    this.accept(await this.get("overview"));
  }

  /** The first edit to a shipped game makes a mod, which from then on is part of every view's address. */
  accept(overview) {
    const before = selectionQuery(this.selection);
    this.overview = overview;
    this.selection = overview.selection;
    const route = currentRoute();
    if (before === selectionQuery(this.selection) || route.query !== before) return;
    const address = link(route.view, this.selection, ...route.path);
    if (this.signal.aborted) return location.replace(address);
    history.replaceState(null, "", address);
    window.dispatchEvent(new Event("readdressed"));
  }

  kind(id) {
    return this.overview.kinds.find((kind) => kind.id === id);
  }

  /** The name of each definition that has a role, by id. */
  named(role) {
    return Object.assign({}, ...this.overview.kinds.filter((kind) => kind.role === role).map((kind) => kind.names));
  }

  /** Call `changed` whenever the files change by another hand, until the view is left. */
  async watch(changed) {
    while (!this.signal.aborted) {
      await pause();
      if (document.hidden || this.#waiting || this.signal.aborted) continue;
      const answer = await this.get("revision").catch(() => null); // A stopped studio may be started again.
      if (!answer || this.#waiting || this.signal.aborted || answer.revision === this.overview.revision) continue;
      await this.inTurn(async () => {
        await this.refresh();
        await changed();
      }).catch((error) => toast(error.message, "error"));
    }
  }
}
