// The rest of the table during the Writing phase: the other stories and the piles.

import { h } from "../../js/dom.js";
import { nameOrYou, who } from "../../js/table/names.js";
import { button, count } from "../../js/widgets.js";
import { inStoryOrder, quoted, slip } from "./cards.js";
import { discardPile } from "./choices.js";

function lastDeed(table, { type, card, victim, count: discarded }) {
  const what = card ? quoted(card) : "a card";
  return {
    play: `Added ${what}.`,
    complication: `Complicated things with ${what}.`,
    brainstorm: card ? `Brainstormed and kept ${what}.` : "Brainstormed.",
    plagiarize: [`Plagiarized ${what} from `, nameOrYou(table, victim), "."],
    uncrumple: `Uncrumpled ${what}.`,
    discard: `Discarded ${count(discarded, "card")}.`,
    timeout: "Missed the turn.",
  }[type];
}

function status(table, player) {
  if (player.bonus) return h("span.status.done", `Complete · +${player.bonus}`);
  if (player.acted) return h("span.status", "✓ Played");
  const choosing = table.state.awaited.some(({ seat }) => seat === player.seat);
  return h("span.status", choosing ? "Choosing…" : "Plays next");
}

function writer(table, player) {
  return h(
    "article.paper.stack.writer",
    { key: player.seat },
    h("div.spread", h("h3", who(table, player.seat)), status(table, player)),
    player.story.length > 0 &&
      h(
        "div.slips",
        inStoryOrder(player.story).map((card) => slip(card)),
      ),
    !player.bonus && h("p.quiet", player.deed ? lastDeed(table, player.deed) : "A blank page so far."),
  );
}

export function otherWriters(table) {
  const { players, deck, discards, bonuses } = table.view;
  return h(
    "section.stack",
    { key: "writers" },
    h("h2", players.some((player) => player.seat === table.you) ? "The other writers" : "The writers"),
    h(
      "div.writers",
      players.filter((player) => player.seat !== table.you).map((player) => writer(table, player)),
    ),
    h(
      "div.piles",
      h("p", h("b", deck), " in deck"),
      h(
        "p",
        "Bonuses ",
        bonuses.map((bonus) => [h("b.coin", { key: bonus }, bonus), " "]),
      ),
      button(`Discards (${discards.length})`, () => table.open(discardPile), { class: "small" }),
    ),
  );
}
