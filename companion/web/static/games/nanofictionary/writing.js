// The Writing phase, for a player whose story is not complete yet.

import { h } from "../../js/dom.js";
import { banner } from "../../js/table/banners.js";
import { nameOf, namesOf } from "../../js/table/names.js";
import { button, count, listed } from "../../js/widgets.js";
import { DEVICES, cardFace, gap, missingKinds, ofKind, quoted, slip, titled } from "./cards.js";
import { chooseDiscards, considerCard, effect, handNote, myPlayer } from "./choices.js";
import { otherWriters } from "./writers.js";

export const waitingFor = (table) => [
  "Waiting for ",
  namesOf(
    table,
    table.state.awaited.map(({ seat }) => seat),
  ),
];

function prompt(table, me) {
  const { turn, final_turn: last, ideas } = table.view;
  const needs = missingKinds(me.story).map((kind) => `a ${titled(kind)}`);
  const hint = needs.length
    ? ["Your story needs ", listed(needs), "."]
    : "Complete your story now, or add more cards first.";
  if (!table.moves("discard").length && !table.moves("keep_idea").length)
    return { title: waitingFor(table), hint };
  if (ideas.length)
    return { yours: true, title: "Brainstorm: keep one idea", hint: "The rest are discarded." };
  if (last === null) return { yours: true, title: "Your turn: tap a card", hint };
  return {
    yours: true,
    title: turn === last ? "Your last turn: tap a card" : "Two turns left: tap a card",
    hint,
  };
}

function theft(table) {
  const { owes, players } = table.view;
  if (!owes) return null;
  const thieves = players.filter(({ deed }) => deed?.type === "plagiarize" && deed.victim === table.you);
  return banner(
    "plagiarized",
    [
      h("b", "You were plagiarized! "),
      thieves.map(({ seat, deed }) => [
        nameOf(table, seat),
        ` took ${deed.card ? quoted(deed.card) : "a card"}. `,
      ]),
      `You drew a replacement, and discard ${count(owes, "extra card")} with your next move.`,
    ],
    [],
    "bad",
  );
}

function completion(table) {
  const [complete] = table.moves("complete");
  const bonus = table.view.bonuses[0];
  return (
    complete &&
    button(
      ["Complete my story", h("small", `Take the bonus: +${count(bonus, "point")}`)],
      () => table.move(complete),
      {
        class: "gold big",
      },
    )
  );
}

function outline(table, me) {
  const row = (kind) =>
    ofKind(me.story, kind).length ? ofKind(me.story, kind).map((card) => slip(card)) : gap(kind);
  return h(
    "section.paper.stack.outline",
    h("div.spread", h("h2", "Your story"), h("span.quiet", `Turn ${table.view.turn}`)),
    h("div.slips", DEVICES.map(row)),
    completion(table),
  );
}

function brainstorm(table) {
  const moves = table.moves("keep_idea");
  const options = (idea) => {
    const ways = moves.filter((move) => move.idea === idea.id);
    if (ways.length === 0) return slip(idea, { note: "An Action can’t join a story", class: "idle" });
    return ways.map((move) =>
      slip(idea, {
        key: `${idea.id} ${move.replace}`,
        note: effect(table, idea, move),
        onclick: () => table.move(move),
      }),
    );
  };
  const none = moves.find((move) => move.idea === null);
  return h(
    "section.stack.ideas",
    h("h2", "Your ideas"),
    h("div.options", table.view.ideas.map(options)),
    none && button("Keep none of them", () => table.move(none)),
  );
}

function hand(table) {
  const playable = table.moves("discard").length > 0;
  const held = (card) =>
    cardFace(card, {
      note: playable && handNote(table, card),
      "aria-disabled": !playable,
      onclick: () => playable && considerCard(table, card.id),
    });
  return h(
    "section.stack.hand",
    h(
      "div.spread",
      h("h2", "Your hand"),
      button("Discard and draw", () => chooseDiscards(table, []), { class: "small", disabled: !playable }),
    ),
    h("div.cards", table.view.hand.map(held)),
  );
}

export function writing(table) {
  const me = myPlayer(table);
  const choosing = table.view.ideas.length > 0;
  return {
    ...prompt(table, me),
    // Each turn starts from the top, where the news and the completion button are.
    scene: `turn ${table.view.turn} ${choosing}`,
    banners: theft(table),
    body: h(
      "div.columns",
      h("div.stack.roomy", outline(table, me), choosing ? brainstorm(table) : hand(table)),
      otherWriters(table),
    ),
  };
}
