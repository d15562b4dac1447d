import { ROOT } from "../api.js";

export const storyPath = (id) => `/feedback/${encodeURIComponent(id)}`;
export const EDITOR_URL = `${ROOT}feedback`;
export const storyUrl = (id) => ROOT + storyPath(id).slice(1);
export const revisionUrl = (id) => `${storyUrl(id)}?revise`;
