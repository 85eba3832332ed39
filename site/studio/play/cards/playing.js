// What a press on a card does: play it, or choose it for the action that is being put together.

import { toast } from "../../shell/notices.js";

/** @typedef {import("./zones.js").Zone} Zone */
/**
 * @typedef {{
 *   do: string, name: string, piece: string | null, why: string | null, plays?: string,
 *   picks?: {zone: string, choice: string, cards: string[]}
 * }} Offer
 */

/**
 * @param {any} draft
 * @param {(offer: Offer | null) => void} point
 * @param {(definition: import("./face.js").Definition) => void} explain
 * @returns {(zone: Zone, card: string) => import("./zones.js").Use | null}
 */
export function cardUses(draft, point, explain) {
  return (zone, card) => {
    const { table } = draft;
    if (!table.offers.length || ![null, table.team].includes(zone.team)) return null;
    if (!zone.used && draft.question?.zone !== zone.id) return null;
    /** @type {Offer[]} */
    const offers = draft.allOffers;
    const plays = offers.filter((offer) => offer.plays === zone.id && offer.do === card);
    const picks = offers.filter((offer) => offer.picks?.zone === zone.id);
    const usable = [...plays, ...picks].filter((offer) => !offer.why && (offer.picks?.cards.includes(card) ?? true));
    const isAsked = draft.question?.zone === zone.id && optionFor(draft, card);
    const isMade = draft.made.some((/** @type {{value: unknown}} */ choice) => choice.value === card);
    return {
      key: plays.length ? `offer:${card}` : undefined,
      usable: Boolean(isAsked || usable.length),
      chosen: draft.offer?.do === card || isMade || (draft.tried?.held && draft.tried.option.value === card) === true,
      point: (on) => (plays.length ? point(on ? (usable[0] ?? plays[0]) : null) : on && explain(table.cards[card])),
      press() {
        if (isAsked) return choose(draft, card);
        return usable.length ? begin(draft, card, usable) : sayWhyNot(draft, card, plays[0] ?? picks[0]);
      },
    };
  };
}

/**
 * @param {any} draft
 * @param {string} card
 */
function optionFor(draft, card) {
  return draft.question?.options?.find((/** @type {{value: unknown}} */ option) => option.value === card);
}

/**
 * A last choice waits for Confirm, so that a look at a card never spends it.
 * @param {any} draft
 * @param {string} card
 */
function choose(draft, card) {
  const option = optionFor(draft, card);
  return option && (draft.question.last ? draft.weigh(option, true) : draft.choose(option));
}

/**
 * Playing the card comes before other uses of it, and the selected piece before the others.
 * @param {any} draft
 * @param {string} card
 * @param {Offer[]} usable
 */
async function begin(draft, card, usable) {
  const wanted = usable.some((offer) => offer.plays) ? usable.filter((offer) => offer.plays) : usable;
  const atHand = wanted.filter((offer) => [null, draft.piece].includes(offer.piece));
  const [offer, ...others] = atHand.length ? atHand : wanted;
  if (others.length) {
    const names = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(atHand.map(({ name }) => name));
    return toast(atHand.length ? `Choose ${names} first.` : `Select a ${draft.table.pieceNoun} first.`);
  }
  if (offer.piece && offer.piece !== draft.piece) draft.select(offer.piece);
  await draft.begin(offer);
  if (offer.picks && draft.offer === offer) await choose(draft, card);
}

/**
 * @param {any} draft
 * @param {string} card
 * @param {Offer | undefined} offer
 */
async function sayWhyNot(draft, card, offer) {
  const why = offer?.picks && !offer.why ? await draft.whyNotFirst(offer, offer.picks.choice, card) : offer?.why;
  toast(why ?? `${draft.table.cards[card].name} cannot be played now.`);
}
