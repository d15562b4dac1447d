// What this browser remembers between visits: a name, its seats, and notes about each table.

const PREFIX = `companion:${document.body.dataset.root}:`;

const read = (key) => JSON.parse(localStorage.getItem(PREFIX + key));
const write = (key, value) => localStorage.setItem(PREFIX + key, JSON.stringify(value));

export const myName = () => read("name") ?? "";
export const rememberName = (name) => write("name", name);

export const seatAt = (code) => read(`seat:${code}`);
export const rememberSeat = (code, token, game) =>
  write(`seat:${code}`, { code, token, game, since: Date.now() });

export function forgetTable(code) {
  localStorage.removeItem(`${PREFIX}seat:${code}`);
  localStorage.removeItem(`${PREFIX}notes:${code}`);
}

export function mySeats() {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(`${PREFIX}seat:`))
    .map((key) => read(key.slice(PREFIX.length)))
    .sort((a, b) => b.since - a.since);
}

/** Notes last for one round: playing again starts with none. */
export function notesAt(code, round) {
  const notes = read(`notes:${code}`);
  return notes?.round === round ? notes : { round };
}

export const rememberNotes = (code, notes) => write(`notes:${code}`, notes);
