// Paces the stories: one after another, a sentence at a time, at about the speed of reading aloud.

import { byId } from "../../js/dom.js";
import { announce, stillness } from "../../js/widgets.js";

const MS_PER_WORD = 60000 / 200;
const CURTAIN_MS = 1500; // a look at the cards before a story, and at the Resolution after it
const GLANCE_MS = 400;
const TIME_TO_CHOOSE_MS = 20000;

/** The pieces always add up to the whole text. */
export const sentences = (text) => text.match(/[^.!?。！？]*[.!?。！？]+["'”’»)\]]*\s*|[^.!?。！？]+/g) ?? [];

// Counting characters as well paces languages that are written without spaces.
const readingTime = (sentence) =>
  MS_PER_WORD * Math.max(sentence.trim().split(/\s+/).length, sentence.length / 8);

function inSight(element) {
  const box = element?.getBoundingClientRect();
  return box && box.top < innerHeight - 80 && box.bottom > 80;
}

export class Recital {
  /** How many sentences of the current story are showing. */
  shown = 0;
  writing = false;
  #timer = null;
  #resting = false;

  constructor(table) {
    this.table = table;
    this.round = table.state.round;
    if (table.state.phase === "finished") table.notes.heard = table.view.tales.length;
  }

  /** The stories that have been shown to their end. */
  get heard() {
    return this.table.view.tales.slice(0, this.table.notes.heard ?? 0);
  }

  get current() {
    return this.#resting ? undefined : this.#next;
  }

  get caughtUp() {
    return !this.#next && !this.#resting;
  }

  get #next() {
    return this.table.view.tales[this.heard.length];
  }

  /** Whether hearing the rest at this pace would cost a timed player their awards. */
  get #pressed() {
    const { table } = this;
    const seconds = table.state.phase === "awards" ? table.secondsLeft(table.you) : null;
    if (seconds === null) return false;
    const unheard = table.view.tales.slice(this.heard.length).flatMap((tale) => sentences(tale.text ?? ""));
    const needed = unheard.slice(this.shown).reduce((sum, sentence) => sum + readingTime(sentence), 0);
    return seconds * 1000 < needed + TIME_TO_CHOOSE_MS;
  }

  /** Called before each drawing. Someone who is busy writing misses nothing: a story waits until it is in sight. */
  advance(writing) {
    this.writing = writing;
    const atOnce = (tale) =>
      stillness.matches || !tale.text || this.#pressed || (tale.seat === this.table.you && !tale.model);
    while (this.current && atOnce(this.current)) this.#finish();
    if (this.current && this.#timer === null) this.#after(CURTAIN_MS, () => this.#step());
  }

  showAll() {
    if (this.current) this.#finish();
  }

  #after(delay, work) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#timer = null;
      if (this.table.state.round === this.round) work();
    }, delay);
  }

  #step() {
    const unwatched = document.hidden || (this.writing && !inSight(byId(`text-${this.current.seat}`)));
    if (unwatched) return this.#after(GLANCE_MS, () => this.#step());
    const sentence = sentences(this.current.text)[this.shown];
    if (sentence === undefined) return this.#finish(CURTAIN_MS);
    this.shown++;
    if (!this.writing) this.#keepUp(sentence);
    this.#after(readingTime(sentence), () => this.#step());
    this.table.render();
  }

  /** Read the sentence out to a screen reader, and scroll along unless the reader has looked elsewhere. */
  #keepUp(sentence) {
    announce(sentence);
    const pieces = byId(`text-${this.current.seat}`)?.children ?? [];
    if (inSight(pieces[Math.max(0, this.shown - 2)]))
      pieces[this.shown - 1].scrollIntoView({ behavior: "smooth", block: "nearest" });
  }

  #finish(rest = 0) {
    clearTimeout(this.#timer);
    this.#timer = null;
    this.shown = 0;
    this.#resting = rest > 0;
    if (rest) {
      this.#after(rest, () => {
        this.#resting = false;
        this.table.render();
      });
    }
    this.table.note({ heard: this.heard.length + 1 });
  }
}
