// Finds a phrase in an issue, and cuts a long text down to its start and the places that matter.
const EXCERPT = { whole: 900, wholeLines: 14, start: 350, startLines: 6, around: 120 };

// However it is capitalised, spaced or wrapped.
function phrasePattern(phrase) {
  const words = phrase.split(/\s+/).filter(Boolean).map((word) => word.replace(/[.*+?^${}()|[\]\\]/g, "\\$&"));
  return words.length ? new RegExp(words.join("\\s+"), "i") : null;
}

function spanOf(text, pattern) {
  const found = pattern?.exec(text);
  return found ? [found.index, found.index + found[0].length] : null;
}

// The error as it is quoted has more masked, so its longest unmasked piece is looked for.
function errorSpan(text, error) {
  const longest = (error ?? "").split("[hidden]").sort((a, b) => b.length - a.length)[0];
  // Its quotes, colons and brackets were made plain.
  const loose = longest.split(/[^\p{L}\p{N}]+/u).filter(Boolean).join("[^\\p{L}\\p{N}]+");
  return spanOf(text, phrasePattern(longest)) ?? spanOf(text, loose ? new RegExp(loose, "u") : null);
}

function highlighted(text, pattern) {
  if (!pattern) return [text];
  // A text may hold a letter a million times.
  const parts = text.split(new RegExp(`(${pattern.source})`, "i"), 1000);
  const marked = parts.map((part, index) => (index % 2 ? element("mark", "", part) : part));
  return [...marked, text.slice(parts.join("").length)];
}

const isLong = (text) => text.length > EXCERPT.whole || text.split("\n").length > EXCERPT.wholeLines;

function excerptSpans(text, spans) {
  const start = text.slice(0, EXCERPT.start).split("\n").slice(0, EXCERPT.startLines).join("\n");
  const merged = [[0, start.length]];
  for (const [from, to] of spans.filter(Boolean).sort((a, b) => a[0] - b[0])) {
    const lineEnd = text.indexOf("\n", to);
    const first = Math.max(text.lastIndexOf("\n", from) + 1, from - EXCERPT.around);
    const last = Math.min(lineEnd < 0 ? text.length : lineEnd, to + EXCERPT.around);
    if (first <= merged.at(-1)[1] + EXCERPT.around) merged.at(-1)[1] = Math.max(merged.at(-1)[1], last);
    else merged.push([first, last]);
  }
  return merged;
}

function bodyNodes({ body, error }, pattern, isWhole) {
  const errorAt = errorSpan(body, error);
  const phraseAt = spanOf(body, pattern);
  const cutsPhrase = phraseAt && errorAt?.some((edge) => phraseAt[0] < edge && edge < phraseAt[1]);
  const piece = (start, end) => highlighted(body.slice(start, end), pattern);
  const spans = isWhole ? [[0, body.length]] : excerptSpans(body, [errorAt, phraseAt]);
  return spans.flatMap(([from, to]) => {
    const gap = to < body.length && element("div", "faint", "⋯");
    if (!errorAt || cutsPhrase || errorAt[0] < from || errorAt[1] > to) return [...piece(from, to), gap];
    return [...piece(from, errorAt[0]), element("span", "error-line", ...piece(...errorAt)), ...piece(errorAt[1], to), gap];
  });
}
