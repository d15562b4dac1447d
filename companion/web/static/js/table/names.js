import { h } from "../dom.js";
import { listed, picture } from "../widgets.js";

const HUES = 6;
const folded = (name) => name.normalize("NFKC").toLowerCase();

/** Which of several people with one name this is, counting from 1; null if the name is unique. */
function namesake(table, seat) {
  const same = table.state.seats.filter((other) => folded(other.name) === folded(seat.name));
  return same.length > 1 ? same.indexOf(seat) + 1 : null;
}

export function nameOf(table, id) {
  const seat = table.seat(id);
  if (!seat) return "someone who left";
  const number = namesake(table, seat);
  return h("span.name", h("bdi", seat.name), number && h("span.namesake", ` #${number}`));
}

export const nameOrYou = (table, id) => (id === table.you ? "you" : nameOf(table, id));

export const namesOf = (table, ids) => listed(ids.map((id) => nameOrYou(table, id)));

export function avatar(table, id) {
  const seat = table.seat(id);
  const hue = Math.max(0, table.state.seats.indexOf(seat)) % HUES;
  const face = seat?.picture
    ? picture(seat.picture)
    : (seat?.name.match(/[\p{L}\p{N}]/u)?.[0] ?? "•").toUpperCase();
  return h("span.avatar", { class: `hue-${hue}`, "aria-hidden": true }, face);
}

/** A face and a name, with whatever else a player needs to know about who is behind it. */
export function who(table, id, ...extras) {
  const seat = table.seat(id);
  const tags = [
    id === table.you && "you",
    seat?.left && "left",
    seat?.away ? "AI covering" : seat?.ai && !extras.some(Boolean) && "AI",
    table.absent.includes(id) && !seat?.ai && "not connected",
  ];
  return h(
    "span.who",
    avatar(table, id),
    h(
      "span",
      h("b", nameOf(table, id)),
      tags.filter(Boolean).map((tag) => [" ", h("span.tag", tag)]),
      " ",
      extras,
    ),
  );
}
