// What each juror chose, and why.

import { h } from "../../js/dom.js";
import { modelLabel } from "../../js/model.js";
import { nameOf, nameOrYou, who } from "../../js/table/names.js";

const CRITERIA = {
  sense: "Makes sense",
  cards: "Uses its cards",
  length: "Right length",
  emotion: "Feeling",
  originality: "Freshness",
  surprise: "Surprise",
  overall: "Overall",
};

function marksTable(table, vote) {
  const tellers = table.view.order.filter((seat) => seat in vote.marks);
  const cell = (mark) =>
    h(
      "td",
      mark == null
        ? "–"
        : [mark.toFixed(1), h("meter", { min: 0, max: 5, value: mark, "aria-hidden": true })],
    );
  const row = ([criterion, label]) =>
    h(
      "tr",
      { class: criterion === "overall" && "overall" },
      h("th", { scope: "row" }, label),
      tellers.map((seat) => cell(vote.marks[seat][criterion])),
    );
  return h(
    "div.marks",
    { tabindex: 0, role: "group", "aria-label": "Marks" },
    h(
      "table",
      h(
        "thead",
        h(
          "tr",
          h("th", { scope: "col" }, "Out of 5"),
          tellers.map((seat) => h("th", { scope: "col" }, nameOf(table, seat))),
        ),
      ),
      h("tbody", Object.entries(CRITERIA).map(row)),
    ),
  );
}

function verdict(table, vote) {
  return h(
    "article.paper.stack.verdict",
    { key: vote.seat },
    h("h3", who(table, vote.seat, vote.model && modelLabel(vote.model))),
    h(
      "p",
      vote.story === null ? "Cast no vote." : ["Two pennies to ", h("b", nameOrYou(table, vote.story)), "."],
    ),
    vote.reason && h("blockquote.prose", { dir: "auto" }, vote.reason),
    Object.keys(vote.marks ?? {}).length > 0 && marksTable(table, vote),
  );
}

export function verdicts(table) {
  const { votes } = table.view.outcome;
  return (
    votes.length > 0 &&
    h(
      "section.stack.verdicts",
      h("h2", "The jury says"),
      votes.map((vote) => verdict(table, vote)),
    )
  );
}
