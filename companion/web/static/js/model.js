// Honest words about what is behind the AI seats.

import { h } from "./dom.js";

export const STAND_IN = "stand-in, no language model";
const STAGES = { downloading: "Downloading", converting: "Preparing", loading: "Starting" };

export const modelLabel = (name) =>
  name === "fake" ? h("span.tag.stand-in", STAND_IN) : h("span.tag", "AI · ", h("bdi", name));

export const isComing = (model) => model != null && model.state in STAGES;

const megabytes = (bytes) => Math.round(bytes / 1e6).toLocaleString("en");

export function modelProgress(model) {
  const measured = model.total > 0;
  const amount = measured && model.state === "downloading";
  return h(
    "div.model-progress",
    h(
      "p",
      h("b", `${STAGES[model.state]} the AI’s model`),
      ` (${model.name})`,
      amount && `: ${megabytes(model.done)} of ${megabytes(model.total)} MB. This happens only once.`,
    ),
    h("progress", {
      key: measured,
      "aria-label": "Model progress",
      ...(measured && { max: model.total, value: model.done }),
    }),
  );
}
