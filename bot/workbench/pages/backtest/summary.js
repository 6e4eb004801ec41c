// The figures and charts. Each is also a filter, known by a key that the page's address can hold.
const filters = new Map();

function filterButton(key, name, test, className, ...children) {
  const made = button(className, () => toggleFilter(key), ...children);
  filters.set(key, { name, test, button: made });
  return made;
}

function drawFigures({ summary, issues, hasThreads }) {
  const speaks = (issue) => issue.comment !== null;
  const figures = [
    ["comment", "{count|gets|get} a comment", speaks],
    ["advice", "{count|gets|get} advice", (issue) => issue.rules.length],
    ["request", "{count|is|are} asked for more", (issue) => issue.missing.length],
    ["unknown", "{count|shows|show} an error with no advice", (issue) => issue.error && !issue.rules.length],
    summary.outcomes.link && ["link", "{count|is|are} shown an earlier issue", (issue) => issue.linked],
    hasThreads && ["alone", "{count|gets|get} a comment where nobody replied", (issue) => speaks(issue) && !issue.human],
    // An export is masked, so "none" would be a false comfort.
    summary.outcomes.secret && ["secret", "{count|exposes|expose} a secret", (issue) => issue.secret],
    summary.changed && ["changed", "would change", (issue) => issue.difference.length],
  ];
  for (const [key, name, test] of figures.filter(Boolean)) {
    const count = issues.filter(test).length;
    const share = element("b", "", percent(count, issues.length));
    const what = t(name, { count });
    byId("figures").append(filterButton(key, what, test, "card figure", share, t("{count} {what}", { count, what })));
  }
}

function drawChart(id, counts, valuesOf, titleOf = said) {
  const most = Math.max(...Object.values(counts));
  for (const [name, count] of Object.entries(counts)) {
    const test = (issue) => valuesOf(issue).includes(name);
    const bar = filterButton(`${id}:${name}`, titleOf(name), test, "bar", element("span", "", titleOf(name)), element("span", "", number(count)));
    bar.style.setProperty("--share", `${(100 * count) / most}%`);
    byId(id).append(bar);
  }
  if (!byId(id).childElementCount) byId(id).append(note(t("None.")));
}

function drawLabels({ labels, kind_agreement: { labelled, agreed } }) {
  const row = (tag, cells) => element("tr", "", ...cells.map((cell) => element(tag, "", cell)));
  byId("labels").append(row("th", ["", t("bot"), t("real"), t("both")]));
  for (const [label, { bot, real, both }] of Object.entries(labels)) {
    byId("labels").append(row("td", [label, ...[bot, real, both].map(number)]));
  }
  byId("agreement").textContent = labelled
    ? t("It agrees with {share} of the {labelled} real kind {labelled|label|labels}.", { share: percent(agreed, labelled), labelled })
    : t("No issue has a kind label to compare with.");
}

function drawHeading({ issues }) {
  const advised = issues.filter((issue) => issue.rules.length && typeof issue.human?.seconds === "number");
  const waits = advised.map((issue) => issue.human.seconds).sort((a, b) => a - b);
  const profiles = [...new Set(issues.map((issue) => issue.profile))].join(", ");
  byId("heading").textContent = t("What issuebot would have said to {count} {count|issue|issues}", { count: issues.length });
  byId("about").textContent = t("Profile: {profiles}.", { profiles });
  if (waits.length) {
    const wait = duration(waits[waits.length >> 1]);
    byId("about").append(" ", t("Where it has advice and a person replied, that took a median of {wait}.", { wait }));
  }
}

function drawSummary(data) {
  const { summary } = data;
  drawHeading(data);
  drawFigures(data);
  drawChart("kinds", summary.kinds, (issue) => [issue.kind]);
  drawChart("asked", summary.asked, (issue) => issue.missing);
  drawChart("rules", summary.rules, (issue) => issue.rules, String);
  drawLabels(summary);
  byId("silent-count").textContent = t("{count} never {count|fires|fire}", { count: summary.silent_rules.length });
  byId("silent").append(...tags(summary.silent_rules));
}
