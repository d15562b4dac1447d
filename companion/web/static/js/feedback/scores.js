// The Criteria for Judging, in words that a child can use.

import { h } from "../dom.js";

export const CRITERIA = {
  sense: ["Sense", "Does one thing lead to the next?"],
  cards: ["Cards", "Do the cards really matter to the story?"],
  length: ["Length", "Does every word earn its place?"],
  emotion: ["Emotion", "Does it make the reader feel something?"],
  originality: ["Originality", "Is the idea fresh, and your own?"],
  surprise: ["Surprise", "Does something happen that we didn’t expect?"],
};

const tenths = (score) => Math.round(score * 10);
const shown = (score) => (tenths(score) / 10).toFixed(1);

function pips(score) {
  const halves = Math.round(score * 2);
  const pip = (n) => h("i", { class: halves >= 2 * n ? "full" : halves === 2 * n - 1 && "half" });
  return h("span.pips", { "aria-hidden": true }, [1, 2, 3, 4, 5].map(pip));
}

function change(now, before) {
  if (before == null || tenths(now) === tenths(before)) return null;
  const way = now > before ? "up" : "down";
  return h("span.change", { class: way }, `${way} from ${shown(before)}`);
}

function criterion(name, reading, before) {
  const [[title, meaning], score] = [CRITERIA[name], reading.scores[name]];
  const unsure = score != null && reading.unsure.includes(name);
  return h(
    "li",
    { class: unsure && "unsure", "data-criterion": name },
    h("h3", title, unsure && [" ", h("span.tag", "unsure")]),
    score == null
      ? h("p.score.quiet", "no cards")
      : h("p.score", pips(score), h("b", shown(score)), h("span.unseen", " out of 5")),
    // A guess that moves is not progress, so an unsure score shows no change.
    h("p.meaning", meaning, " ", score != null && !unsure && change(score, before?.scores[name])),
  );
}

/** `earlier` is the reading that this story was revised from. Another juror's scores are no measure. */
export function scorecard(reading, earlier) {
  const before = earlier?.model === reading.model ? earlier : null;
  return h(
    "section.paper.scorecard",
    h(
      "div.overall",
      h("h2", "Overall"),
      h("p.seal", h("b", shown(reading.overall)), " out of 5"),
      before && (change(reading.overall, before.overall) ?? h("span.change", "same as before")),
    ),
    h(
      "ul.criteria",
      Object.keys(CRITERIA).map((name) => criterion(name, reading, before)),
    ),
    reading.unsure.length > 0 &&
      h(
        "p.quiet.small-print",
        h("span.tag", "unsure"),
        " means that this juror is little better than a guess here. The score counts less: don’t take it to heart.",
      ),
  );
}
