// How a card looks: whole, as held in a hand, or as a slip, as pinned to a story.

import { h } from "../../js/dom.js";
import { picture } from "../../js/widgets.js";

export const DEVICES = ["character", "setting", "problem", "resolution"];
const CARD_BACK = "1F58B";

export const titled = (word) => word[0].toUpperCase() + word.slice(1);
export const ofKind = (cards, kind) => cards.filter((card) => card.kind === kind);
export const inStoryOrder = (cards) => DEVICES.flatMap((kind) => ofKind(cards, kind));
export const missingKinds = (cards) => DEVICES.filter((kind) => ofKind(cards, kind).length === 0);
export const quoted = (card) => (card.text ? `“${card.text}”` : "a face-down Resolution");
export const faceDown = (card) => ({ id: `back-${card.id}`, kind: "resolution", face_down: true });

function draw(shape, card, { note, ...props }) {
  const classes = [card.kind, !card.text && "back", props.class].filter(Boolean).join(" ");
  return h(
    `${props.onclick ? "button" : "div"}.${shape}`,
    { key: card.id, "data-card": card.id, ...props, class: classes },
    h(
      "span.kind",
      titled(card.kind),
      card.face_down && card.text && h("span.secret", " secret"),
      h("span.unseen", ": "),
    ),
    picture(card.picture ?? CARD_BACK),
    h("span.words", card.text ?? "Face down"),
    note && h("span.note", note),
  );
}

/** With `onclick` the card is a button. `note` is a short label on it; other props go to the element. */
export const cardFace = (card, props = {}) => draw("card", card, props);
export const slip = (card, props = {}) => draw("slip", card, props);

export const gap = (kind) =>
  h(
    "div.slip.gap",
    { key: kind, class: kind },
    h("span.kind", titled(kind)),
    " ",
    h("span.words", "still needed"),
  );
