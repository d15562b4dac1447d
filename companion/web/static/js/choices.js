// A game's options that are one choice from a few, drawn from the schema that `GET /games` gives.

import { h } from "./dom.js";

const capitalised = (word) => word[0].toUpperCase() + word.slice(1);

function choice(name, option, value, choose) {
  const hint = option["x-hints"]?.[value];
  if (!choose) return h("p.quiet", { key: name }, `${option.title}: ${capitalised(value)}. `, hint);
  return h(
    "div.field",
    { key: name },
    h(
      "label.field",
      h("span", option.title),
      h(
        "select",
        { value, onchange: ({ target }) => choose({ [name]: target.value }), "aria-describedby": `${name}-hint` },
        option.enum.map((one) => h("option", { value: one }, capitalised(one))),
      ),
    ),
    h("small", { id: `${name}-hint` }, hint),
  );
}

const choicesOf = (game) => Object.entries(game.options.properties).filter(([, option]) => option.enum);

/** Every choice with its value: the one in `chosen` if the game has it, or else the default. */
export const settled = (game, chosen) =>
  Object.fromEntries(
    choicesOf(game).map(([name, option]) => [
      name,
      option.enum.includes(chosen[name]) ? chosen[name] : option.default,
    ]),
  );

/** Without `choose`, the values are only shown. */
export function choiceFields(game, chosen, choose) {
  const values = settled(game, chosen);
  return choicesOf(game).map(([name, option]) => choice(name, option, values[name], choose));
}
