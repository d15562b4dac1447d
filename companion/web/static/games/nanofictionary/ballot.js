// Giving awards as a player, and two pennies as a juror.

import { h } from "../../js/dom.js";
import { nameOf, who } from "../../js/table/names.js";
import { button, picture } from "../../js/widgets.js";
import { LONGEST_STORY } from "./draft.js";

export const PRIZES = {
  grand_prize: { label: "Grand Prize", picture: "1F3C6" },
  runner_up: { label: "Runner-Up", picture: "1F948" },
  juror_vote: { label: "Two pennies", picture: "1FA99" },
};

function candidate(table, seat, prizes, chosen, choose) {
  const option = (prize) =>
    button(
      [
        picture(PRIZES[prize].picture),
        chosen[prize] === seat && "✓ ",
        PRIZES[prize].label,
        h("span.unseen", " for ", nameOf(table, seat)),
      ],
      () => choose(prize, seat),
      { class: "prize", "aria-pressed": chosen[prize] === seat },
    );
  const { text } = table.view.tales.find((tale) => tale.seat === seat);
  return h(
    "li.stack.candidate",
    { key: seat },
    who(table, seat),
    h("p.opening", { dir: "auto" }, text),
    h("div.row", prizes.map(option)),
  );
}

function awardBallot(table, move) {
  const { candidates } = table.view;
  const prizes = ["grand_prize", "runner_up"].slice(0, candidates.length);
  const chosen = { grand_prize: null, runner_up: null, ...table.notes.chosen };
  function choose(prize, seat) {
    const other = prize === "grand_prize" ? "runner_up" : "grand_prize";
    // With two stories to choose from, one tap settles both prizes.
    if (candidates.length === 2) chosen[other] = candidates.find((rest) => rest !== seat);
    else if (chosen[other] === seat) chosen[other] = chosen[prize];
    table.note({ chosen: { ...chosen, [prize]: seat } });
  }
  return [
    h("h2", "Your awards"),
    h(
      "p.quiet",
      prizes.length
        ? "A Grand Prize is 3 points, a Runner-Up 1. Nobody sees yours until all are in."
        : "No other story can win a prize this time.",
    ),
    h(
      "ul.stack",
      candidates.map((seat) => candidate(table, seat, prizes, chosen, choose)),
    ),
    button(prizes.length ? "Hand in my awards" : "Go on", () => table.move({ ...move, ...chosen }), {
      class: "primary big",
      disabled: prizes.some((prize) => chosen[prize] === null),
    }),
  ];
}

function juryBallot(table, moves) {
  const { chosen = {}, reason = "" } = table.notes;
  const move = moves.find(({ story }) => story === chosen.juror_vote);
  const choose = (prize, seat) => table.note({ chosen: { [prize]: seat } });
  return [
    h("h2", "Your two pennies"),
    h("p.quiet", "They are worth 2 points, and both go to one story."),
    h(
      "ul.stack",
      moves.map(({ story }) => candidate(table, story, ["juror_vote"], chosen, choose)),
    ),
    h(
      "label.field",
      h("span", "Why? ", h("small", "(optional)")),
      h("input", {
        value: reason,
        dir: "auto",
        maxlength: LONGEST_STORY,
        oninput: ({ target }) => table.note({ reason: target.value }),
      }),
    ),
    button("Cast my vote", () => table.move({ ...move, reason }), { class: "primary big", disabled: !move }),
  ];
}

function ballotBox(table) {
  const { voted, players, jurors } = table.view;
  const voters = [...players, ...jurors.filter(({ status }) => status === "seated")];
  const entry = ({ seat }) =>
    h(
      "li.spread",
      { key: seat },
      who(table, seat),
      h("span.status", voted.includes(seat) ? "✓ In" : "Deciding…"),
    );
  return [h("h2", "Awards are coming in"), h("ul.stack", voters.map(entry))];
}

export function ballot(table) {
  const [award] = table.moves("award");
  const votes = table.moves("vote");
  const content = award
    ? awardBallot(table, award)
    : votes.length
      ? juryBallot(table, votes)
      : ballotBox(table);
  return h("section.paper.stack.ballot", { id: "ballot" }, content);
}
