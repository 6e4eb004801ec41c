// The list of issues. The filter and the search stand in the address, so a reload keeps them.
const data = JSON.parse(byId("data").textContent);
for (const issue of data.issues) issue.reason = planReason(issue.reason);
const PAGE = 30;
let [filterKey, pattern, matches] = ["", null, []];

function holds(issue) {
  const { title, body, name, reason, error, labels, realLabels, human } = issue;
  return [title, body, name, reason, error, human?.text, ...labels, ...realLabels].some((text) => text && pattern.test(text));
}

function toggleFilter(key) {
  filterKey = key === filterKey ? "" : key;
  choose();
}

function choose() {
  const chosen = Object.entries({ filter: filterKey, q: byId("search").value }).filter(([, value]) => value);
  history.replaceState(null, "", `#${new URLSearchParams(chosen)}`);
  list();
}

function restore() {
  const chosen = new URLSearchParams(location.hash.slice(1));
  filterKey = chosen.get("filter") ?? "";
  byId("search").value = chosen.get("q") ?? "";
  list();
}

function list() {
  const filter = filters.get(filterKey);
  for (const one of filters.values()) one.button.setAttribute("aria-pressed", one === filter);
  byId("clear").hidden = !filter;
  byId("clear").textContent = `${filter?.name} ✕`;
  pattern = phrasePattern(byId("search").value);
  matches = data.issues.filter((issue) => (!filter || filter.test(issue)) && (!pattern || holds(issue)));
  byId("count").textContent = t("{count} of {all}", { count: matches.length, all: data.issues.length });
  byId("issues").replaceChildren();
  showMore();
}

function showMore() {
  const shown = byId("issues").childElementCount;
  const cards = matches.slice(shown, shown + PAGE).map((issue) => issueCard(issue, data, pattern));
  byId("issues").append(...cards);
  byId("more").hidden = shown + PAGE >= matches.length;
  return cards[0];
}

translatePage();
drawSummary(data);
byId("search").addEventListener("input", choose);
byId("clear").addEventListener("click", () => {
  toggleFilter(filterKey);
  byId("search").focus();
});
byId("more").addEventListener("click", () => showMore().focus({ preventScroll: true }));
addEventListener("hashchange", restore);
restore();
