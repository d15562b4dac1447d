// Honest words about who reads a story, and where it goes.

import { h } from "../dom.js";
import { isComing, modelProgress } from "../model.js";

export const standInWarning = () =>
  h(
    "p.banner.stand-in",
    h(
      "span",
      h("b", "Stand-in, no language model. "),
      "It cannot read. It only counts cards, words and sentences, so its scores are not a real opinion.",
    ),
  );

export function modelNews(model) {
  if (isComing(model)) return h("div.banner", modelProgress(model));
  if (model.state !== "failed") return null;
  return h("p.banner.bad", h("span", h("b", "The juror’s model is not working. "), model.detail));
}

const JOURNEYS = {
  inside: () => "Your story stays on the computer that runs Companion.",
  local: () => "Your story goes to a model server on the computer that runs Companion.",
  provider: (host) => ["Your story is sent to ", h("b", host), " to be read, so leave out anything private."],
};

export const whoReads = ({ model, sent_to, kept_days }) =>
  h(
    "p.quiet",
    sent_to && !model.fake && ["The juror is an AI, ", h("b", h("bdi", model.name)), ". "],
    sent_to && [JOURNEYS[sent_to.place](sent_to.host), " "],
    `Companion keeps it for ${kept_days} days, unless you delete it sooner.`,
  );
