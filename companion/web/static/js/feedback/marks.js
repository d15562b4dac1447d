// Finding quotes in a story, and cutting it into runs that are marked alike.

const INSIDE_A_WORD = /(?<=[\p{L}\p{N}])[\p{L}\p{N}\p{M}]/uy;

function splitsAWord(text, index) {
  INSIDE_A_WORD.lastIndex = index;
  return INSIDE_A_WORD.test(text);
}

/** Every place where the quote stands, since nothing says which of two equal sentences was meant. */
function places(text, quote) {
  const found = [];
  for (let at = quote ? text.indexOf(quote) : -1; at >= 0; at = text.indexOf(quote, at + quote.length))
    found.push({ start: at, end: at + quote.length });
  // "he ran" is not meant inside "she ran", but some scripts have no spaces at all.
  const whole = found.filter(({ start, end }) => !splitsAWord(text, start) && !splitsAWord(text, end));
  return whole.length > 0 ? whole : found;
}

/** The whole text in order: each run has the marks that are `over` it, and those `ending` with it. */
export function runs(text, marks) {
  const spans = marks.flatMap((mark) => places(text, mark.quote).map((place) => ({ ...place, mark })));
  const edges = new Set([0, text.length, ...spans.flatMap(({ start, end }) => [start, end])]);
  const cuts = [...edges].sort((a, b) => a - b);
  return cuts.slice(1).map((to, index) => {
    const over = spans.filter(({ start, end }) => start < to && to <= end);
    return {
      text: text.slice(cuts[index], to),
      over: over.map(({ mark }) => mark),
      ending: over.filter(({ end }) => end === to).map(({ mark }) => mark),
    };
  });
}
