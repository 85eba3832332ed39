// The action that a player is putting together, one choice at a time. Every answer comes from the server.

import { api } from "../shell/api.js";

export class Draft {
  /** The piece whose actions are shown. */
  piece = null;
  /** The ability being used, as one of the table's offers. */
  offer = null;
  /** The choices made so far, each {name, value, label, cell}. */
  made = [];
  /** The server's {question, preview} for the action so far. */
  answer = null;
  /** A value being weighed for the open question, as {option, answer, held}. It is held until confirmed or replaced. */
  tried = null;
  /** Resolves when the latest press has had its answer. */
  settled = null;
  #offers;
  #answers = new Map();
  #steps = 0;
  #tries = 0;

  /** `listener` has changed(what), completed(action) and stale(). */
  constructor(table, listener) {
    this.table = table;
    this.#offers = table.offers.map((offer) => ({ ...table.abilities[offer.do], ...offer }));
    this.listener = listener;
  }

  get question() {
    return this.answer?.question ?? null;
  }

  get preview() {
    return (this.tried ?? this).answer?.preview ?? null;
  }

  /** The piece's own offers, then the team's, which need no piece. */
  get offers() {
    return this.#offers.filter((offer) => offer.piece === this.piece || offer.piece === null);
  }

  /** Those of every piece, and the team's. */
  get allOffers() {
    return this.#offers;
  }

  /** The first of a piece's own offers, if it can be used. */
  firstOffer(piece) {
    const first = this.#offers.find((offer) => offer.piece === piece || offer.piece === null);
    return first?.piece && !first.why ? first : null;
  }

  /** Whether any piece has something to do. If none has, only the team's own offers are left. */
  get needsPiece() {
    return this.#offers.some((offer) => offer.piece && !offer.why);
  }

  /** The team's own offer, if it is the only thing that can be done. */
  get soleOffer() {
    const usable = this.#offers.filter((offer) => !offer.why);
    return usable.length === 1 && usable[0].piece === null ? usable[0] : null;
  }

  /** One of the offers, if all that can be used are of the same ability. */
  get soleAbility() {
    const usable = this.#offers.filter((offer) => !offer.why);
    return usable.every((offer) => offer.do === usable[0].do) ? usable[0] : null;
  }

  /** Ask an offer's first question ahead of time, so that the answer is there when it is chosen. */
  anticipate(offer) {
    if (offer && !offer.why) this.#ask(offer, []);
  }

  canAct(piece) {
    return Boolean(piece) && this.#offers.some((offer) => offer.piece === piece && !offer.why);
  }

  optionAt(cell) {
    return this.question?.options?.find((option) => option.cell === cell || option.cells?.includes(cell));
  }

  /** Of the piece's offers of the same type as its first: the only one that a press on the cell would finish. */
  async soleUseOf(cell) {
    const own = this.#offers.filter((offer) => offer.piece === this.piece);
    const alike = own.filter((offer) => offer.type === own[0].type && !offer.why);
    const questions = await Promise.all(alike.map(async (offer) => (await this.#ask(offer, [])).question));
    const uses = alike.filter((_, index) => questions[index]?.last && questions[index].options?.some((option) => option.cell === cell));
    return uses.length === 1 ? uses[0] : null;
  }

  /** Select a piece, or nothing, and forget whatever was being put together. */
  select(piece) {
    this.#steps += 1;
    this.#tries += 1;
    Object.assign(this, { piece, offer: null, made: [], answer: null, tried: null });
    this.listener.changed();
  }

  begin(offer) {
    return this.#moveTo(offer, []);
  }

  back() {
    return this.#moveTo(this.offer, this.made.slice(0, -1));
  }

  /** Make a choice. The last one takes the action. */
  choose(option) {
    const made = this.#with(option);
    return this.question.last ? this.listener.completed(action(this.offer, made)) : this.#moveTo(this.offer, made);
  }

  /** Take the action as it stands, or with the value that is held. */
  async confirm() {
    await this.settled;
    if (!this.offer) return;
    if (this.tried?.held) return this.choose(this.tried.option);
    return this.question ? null : this.listener.completed(action(this.offer, this.made));
  }

  /** Look at what a value would do, without choosing it. */
  async weigh(option, held = false) {
    if (this.tried?.held && !held) return;
    const attempt = ++this.#tries;
    this.tried = option ? { option, answer: held ? this.tried?.answer : null, held } : null;
    this.listener.changed("tried");
    if (!option) return;
    const answer = await this.#ask(this.offer, this.#with(option));
    if (attempt !== this.#tries) return;
    this.tried.answer = answer;
    this.listener.changed("tried");
  }

  /** The rule that keeps a value from being chosen. */
  async whyNot(value) {
    return (await this.#ask(this.offer, this.#with({ value }))).why;
  }

  /** The same, for the first choice of an offer that has not been begun. */
  async whyNotFirst(offer, name, value) {
    return (await this.#ask(offer, [{ name, value }])).why;
  }

  #with(option) {
    return [...this.made, { ...option, name: this.question.name }];
  }

  #moveTo(offer, made) {
    const arrival = this.#arrive(offer, made);
    this.settled = arrival.catch(() => {});
    return arrival;
  }

  async #arrive(offer, made) {
    const step = ++this.#steps;
    const answer = await this.#ask(offer, made);
    if (step !== this.#steps) return;
    if (answer.stale) return this.listener.stale();
    this.#tries += 1;
    Object.assign(this, { offer, made, answer, tried: null });
    this.listener.changed();
    if (answer.question?.range) await this.weigh({ value: answer.question.range.most }, true);
  }

  #ask(offer, made) {
    const body = { revision: this.table.revision, action: action(offer, made) };
    const key = JSON.stringify(body);
    if (!this.#answers.has(key)) {
      const asked = api(`/api/tables/${this.table.id}/ask`, body);
      asked.catch(() => this.#answers.delete(key));
      this.#answers.set(key, asked);
    }
    return this.#answers.get(key);
  }
}

function action(offer, made) {
  return { piece: offer.piece, do: offer.do, choices: Object.fromEntries(made.map(({ name, value }) => [name, value])) };
}
