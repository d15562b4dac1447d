// The dialogs of a writing turn. Each offers only moves that the server listed, and says what they will do.

import { h } from "../../js/dom.js";
import { nameOf } from "../../js/table/names.js";
import { button, count } from "../../js/widgets.js";
import { DEVICES, cardFace, ofKind, quoted, slip, titled } from "./cards.js";

const ACTIONS = {
  complication: {
    does: "Adds a second Setting, Problem or Resolution from your hand to your story.",
    idle: "You need one in your story and another of the same kind in your hand.",
  },
  brainstorm: {
    does: "Shows you fresh cards from the deck, one for each player. You may put one in your story.",
  },
  plagiarize: {
    does: "Takes a card from someone’s unfinished story and puts it in yours.",
    idle: "There is nothing to take right now.",
  },
  uncrumple: {
    does: "Takes any story card from the discard pile and puts it in your story.",
    idle: "The pile has no story cards yet.",
  },
};

export const myPlayer = (table) => table.view.players.find((player) => player.seat === table.you);
const inHand = (table, id) => table.view.hand.find((card) => card.id === id);

function displaced(table, card, move = {}) {
  const rivals = card.kind === "character" ? [] : ofKind(myPlayer(table).story, card.kind);
  return rivals.find((rival) => rival.id === move.replace) ?? rivals[0];
}

export function effect(table, card, move) {
  const lost = displaced(table, card, move);
  if (lost) return `Replaces ${quoted(lost)}`;
  return ofKind(myPlayer(table).story, card.kind).length
    ? "Adds another Character"
    : `Adds your ${titled(card.kind)}`;
}

/** A word or two on a card in the hand. */
export function handNote(table, card) {
  if (card.kind === "action") return table.moves(card.action).length ? null : "no use yet";
  if (displaced(table, card)) return "swap";
  return ofKind(myPlayer(table).story, card.kind).length ? "+1 point" : "needed";
}

/** A dialog that lets the player mark cards of the hand, then does something with them. */
function picker(table, { title, explain, without = [], marked = [], ready, label, done }) {
  const picked = new Set(marked);
  const { turn } = table.view;
  table.open(() => {
    if (table.view.turn !== turn || !table.moves("discard").length) return null;
    const option = (card) =>
      cardFace(card, {
        "aria-pressed": picked.has(card.id),
        note: picked.has(card.id) && "✕ discard",
        onclick() {
          if (!picked.delete(card.id)) picked.add(card.id);
          table.render();
        },
      });
    return {
      title,
      body: [
        h("p", explain),
        h("div.cards", table.view.hand.filter((card) => !without.includes(card.id)).map(option)),
        button(label(picked.size), () => done([...picked]), {
          class: "primary",
          disabled: !ready(picked.size),
        }),
      ],
    };
  });
}

/** Make a move from the hand, first letting a plagiarist's victim choose the extra discard. */
function playFromHand(table, move) {
  const without = [move.card, move.device];
  const owed = () =>
    Math.min(table.view.owes, table.view.hand.filter((card) => !without.includes(card.id)).length);
  if (!owed()) return table.move(move);
  picker(table, {
    title: "One more thing",
    explain: `You drew extra for being plagiarized, so choose ${count(owed(), "card")} to discard.`,
    without,
    ready: (size) => size === owed(),
    label: () => "Discard and play",
    done: (extra) => table.move({ ...move, extra }),
  });
}

export function chooseDiscards(table, marked) {
  const least = () => Math.min(1 + table.view.owes, table.view.hand.length);
  picker(table, {
    title: "Discard and draw",
    explain: `Tap the cards you don’t want${least() > 1 ? `, at least ${least()}` : ""}. You draw back up to five, and that is your turn.`,
    marked,
    ready: (size) => size >= least(),
    label: (size) => `Discard ${count(size, "card")}`,
    done(cards) {
      const extra = cards.splice(1, table.view.owes);
      table.move({ ...table.moves("discard")[0], cards, extra });
    },
  });
}

function target(table, move) {
  if (move.device) return { card: inHand(table, move.device) };
  const owner = table.view.players.find((player) => player.story.some((card) => card.id === move.target));
  return { owner, card: (owner?.story ?? table.view.discards).find((card) => card.id === move.target) };
}

function actionOptions(table, action, moves) {
  if (moves.length === 0) return h("p.banner", ACTIONS[action].idle);
  if (action === "brainstorm")
    return button("Brainstorm", () => playFromHand(table, moves[0]), { class: "primary big" });
  const options = moves
    .map((move) => ({ move, ...target(table, move) }))
    .sort((a, b) => DEVICES.indexOf(a.card.kind) - DEVICES.indexOf(b.card.kind));
  const option = ({ move, card, owner }) =>
    slip(card, {
      key: `${card.id} ${move.replace}`,
      onclick: () => playFromHand(table, move),
      note: [
        owner && ["From ", nameOf(table, owner.seat), " · "],
        move.device ? `Adds a second ${titled(card.kind)}` : effect(table, card, move),
      ],
    });
  return [h("h3", "Tap the card you want"), h("div.options", options.map(option))];
}

function deviceOptions(table, card, moves) {
  return moves.map((move) => {
    const lost = displaced(table, card, move);
    const label = lost ? ["Swap it in", h("small", effect(table, card, move))] : "Add to my story";
    return button(label, () => playFromHand(table, move), { class: "primary big" });
  });
}

function deviceBlurb(table, card) {
  if (card.kind === "character")
    return "A story can have any number of Characters, and each is worth a point.";
  const secret = card.kind === "resolution" ? " It stays face down until you tell your story." : "";
  if (!displaced(table, card)) return `Your story needs a ${titled(card.kind)}.${secret}`;
  return `You already have a ${titled(card.kind)}, so the old one is discarded.${secret}`;
}

export function considerCard(table, id) {
  const { turn } = table.view;
  table.open(() => {
    const card = inHand(table, id);
    if (!card || table.view.turn !== turn || !table.moves("discard").length) return null;
    const moves = table.moves(card.action ?? "play").filter((move) => move.card === id);
    return {
      title: titled(card.action ?? card.kind),
      body: [
        h(
          "div.considering",
          cardFace(card),
          h("p", card.action ? ACTIONS[card.action].does : deviceBlurb(table, card)),
        ),
        card.action ? actionOptions(table, card.action, moves) : deviceOptions(table, card, moves),
        button("Discard it instead…", () => chooseDiscards(table, [id])),
      ],
    };
  });
}

export function discardPile(table) {
  const { discards } = table.view;
  const sorted = [...DEVICES, "action"].flatMap((kind) => ofKind(discards, kind));
  return {
    title: `Discard pile (${discards.length})`,
    body: [
      h(
        "p",
        discards.length
          ? "Anyone may look. An Uncrumple takes a card back out."
          : "Nothing has been discarded yet.",
      ),
      h(
        "div.slips",
        sorted.map((card) => slip(card)),
      ),
    ],
  };
}
