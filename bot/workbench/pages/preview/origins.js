// The lines of an issue that its reply rests on.
const LINES_AROUND = 1;

function drawOrigins(answer) {
  byId("origins").replaceChildren(...originLines(answer));
  const reasons = answer.ruled_out.map(([rule, why]) => element("div", "", t("Not {rule}: {why}.", { rule, why: said(why) })));
  const labels = Object.entries(answer.label_reasons).map(([label, why]) => element("div", "", t("Label {label}: {why}.", { label, why: said(why) })));
  byId("reasons").replaceChildren(...reasons, ...labels);
}

function originLines({ lines, marks }) {
  if (!marks.length) return [element("span", "faint", t("No field, error or secret was found."))];
  const near = (index) => marks.some((mark) => Math.abs(mark.line - index) <= LINES_AROUND);
  return lines.flatMap((text, index) => {
    if (!near(index) || !text.trim()) return [];
    const here = marks.filter((mark) => mark.line === index);
    const notes = here.map(({ what, name, value }) => element("span", `tag ${what}`, markText(what, name, value)));
    const content = element("div", "", ...withMarks(text, here), element("div", "row", ...notes));
    return element("div", here.length ? "marked" : "faint", element("span", "faint", index || t("title")), content);
  });
}

function markText(what, name, value) {
  if (what === "error") return said(name);
  return `${what === "finding" ? name : said(name)}: ${what === "field" ? value : said(value)}`;
}

function withMarks(text, marks) {
  const found = marks.map(({ value }) => [text.indexOf(value), value]).filter(([start]) => start >= 0);
  const shortened = (part) => (part.length > 240 ? `${part.slice(0, 120)} … ${part.slice(-120)}` : part);
  const parts = [];
  let done = 0;
  for (const [start, value] of found.sort((a, b) => a[0] - b[0])) {
    if (start < done) continue;
    parts.push(shortened(text.slice(done, start)), element("mark", "", value));
    done = start + value.length;
  }
  return [...parts, shortened(text.slice(done))];
}
