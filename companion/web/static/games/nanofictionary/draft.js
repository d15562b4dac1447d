// The story being typed: kept in this browser and on the server, and told when its turn comes.

import { toast } from "../../js/widgets.js";
import { ofKind } from "./cards.js";
import { myPlayer } from "./choices.js";

export const LONGEST_STORY = 2000;
const PAUSE_MS = 300;

export class Draft {
  words = 0;
  found = [];
  /** Whether the teller has been stopped to settle the cards that were not found. */
  warned = false;
  #timer;
  #checks = 0;
  #telling = false;

  constructor(table) {
    this.table = table;
    (table.notes.text === undefined ? this.#restore() : this.#check()).catch((problem) =>
      toast(problem.message),
    );
  }

  get text() {
    return this.table.notes.text ?? "";
  }

  get dropped() {
    return this.table.notes.dropped ?? [];
  }

  get vouched() {
    return this.table.notes.vouched ?? [];
  }

  get queued() {
    return this.table.notes.queued ?? false;
  }

  get kept() {
    return myPlayer(this.table).story.filter((card) => !this.dropped.includes(card.id));
  }

  get unsettled() {
    return this.kept.filter(({ id }) => !this.found.includes(id) && !this.vouched.includes(id));
  }

  mayDrop(card) {
    return ofKind(this.kept, card.kind).length > 1;
  }

  /** Add a card to, or take it off, the "dropped" or "vouched" list. */
  toggle(list, { id }) {
    const ids = this[list];
    this.table.note({ [list]: ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id] });
  }

  type(text) {
    this.table.note({ text });
    clearTimeout(this.#timer);
    // A failed check loses nothing: the text is in this browser, and Tell checks again.
    this.#timer = setTimeout(() => this.#check().catch(() => {}), PAUSE_MS);
  }

  async submit() {
    if (!this.text.trim()) return toast("Your story is empty. Write it first.");
    clearTimeout(this.#timer);
    try {
      await this.#check();
    } catch (problem) {
      return toast(problem.message);
    }
    this.warned = this.unsettled.length > 0;
    this.table.note({ queued: !this.warned });
  }

  async tellIfDue() {
    const [tell] = this.table.moves("tell");
    if (!tell || !this.queued || this.#telling || this.table.busy) return;
    this.#telling = true;
    await this.table.move({ ...tell, text: this.text, drop: this.dropped });
    this.#telling = false;
    this.table.note({ queued: false });
  }

  async #restore() {
    const saved = await this.table.call("GET", "/draft");
    if (this.table.notes.text !== undefined) return;
    ({ words: this.words, found: this.found } = saved);
    this.table.note({ text: saved.text });
  }

  async #check() {
    const mine = ++this.#checks;
    const checked = await this.table.call("PUT", "/draft", { text: this.text });
    if (mine !== this.#checks) return;
    ({ words: this.words, found: this.found } = checked);
    this.table.render();
  }
}
