// What the design views share: the pack's address on the server, and noticing that its files have changed.

import { api } from "../shell/api.js";
import { el, redraw, useTeamColours } from "../shell/dom.js";
import { problemList, toast } from "../shell/notices.js";
import { link, selectionQuery } from "../shell/routes.js";
import { showStanding } from "../shell/standing.js";
import { DraftSlot } from "./drafts.js";
import { inTurn, readdress, server } from "./sending.js";

const POLL_MILLISECONDS = 500;

export const pause = () => new Promise((done) => setTimeout(done, POLL_MILLISECONDS));

export class Session {
  constructor({ view, pack, mods, signal }) {
    this.usualQuery = view === "edit" ? {} : { as_chosen: 1 };
    this.selection = { pack, mods };
    this.signal = signal;
    /** @type {any} */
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

  post(path, body = {}, query = {}) {
    return api(this.address(path, query), body);
  }

  /** Where the unsaved edit of a cell, a definition or a file is kept. `path` is the page that shows it. */
  slot(type, target, path) {
    return new DraftSlot({ type, target, path, folder: this.overview.folderId, query: selectionQuery(this.selection) });
  }

  /** Load the overview. */
  async open() {
    await this.refresh();
    return !this.signal.aborted;
  }

  /** Like `open`, for a view that needs a game: a pack that has never loaded shows its errors until they are fixed. */
  async openGame(root) {
    while ((await this.open()) && !this.overview.playable) {
      const { revision, problems } = this.overview;
      redraw(root, el("section", { class: "page" }, el("h1", {}, "This pack has problems to fix first."),
        el("p", {}, el("a", { href: this.link() }, "Fix them in Edit"), ", or in your editor. This page opens as soon as they are gone."),
        problemList(problems)));
      while (!this.signal.aborted && (await this.get("revision")).revision === revision) await pause();
    }
    return !this.signal.aborted;
  }

  async refresh() {
    this.accept(await this.get("overview"));
  }

  accept(overview) {
    const before = selectionQuery(this.selection);
    // With no prototype, since `constructor` can be an id.
    for (const { names } of overview.kinds) Object.setPrototypeOf(names, null);
    this.overview = overview;
    this.selection = overview.selection;
    if (this.signal.aborted) return;
    useTeamColours(overview.colours);
    readdress(before, this.selection);
  }

  kind(id) {
    return this.overview.kinds.find((kind) => kind.id === id);
  }

  /** The name of each definition that has a role, by id. */
  named(role) {
    return Object.assign(Object.create(null), ...this.overview.kinds.filter((kind) => kind.role === role).map((kind) => kind.names));
  }

  /** Call `changed` whenever the files change by another hand, until the view is left. */
  async watch(changed) {
    while (!this.signal.aborted) {
      await pause();
      if (document.hidden || server.jobs || this.signal.aborted) continue;
      const answer = await this.get("revision").catch(() => null); // A stopped studio may be started again.
      if (!answer || server.jobs || this.signal.aborted || answer.revision === this.overview.revision) continue;
      await inTurn(async () => {
        await this.refresh();
        showStanding();
        await changed();
      }).catch((error) => toast(error.message, "error"));
    }
  }
}
