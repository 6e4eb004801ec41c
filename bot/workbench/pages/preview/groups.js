// The recurring errors that nothing answers, and what was dismissed or turned off.
// An error that was just taught stays out of sight while its issues are answered again.
const justTaught = new Set();

const openGroups = () => state.groups.filter(({ signature }) => !justTaught.has(signature));

function drawGroups() {
  if (!state.busy) justTaught.clear();
  const groups = openGroups();
  // Whatever holds typed text stays within reach.
  const begun = [...lessons.values()].filter((one) => isBegun(one) && !groups.some((group) => group.signature === one.signature));
  if (!lesson && groups.length) return openLesson(groups[0].signature);
  drawList("groups", [...begun, ...groups].map(groupChoice), whyNoGroups());
  byId("general").hidden = !groups.some((group) => group.general && group.signature === lesson?.signature);
  byId("recurring").textContent = state.recurring ? number(state.recurring) : "";
  drawFold("dismissed", "{count} dismissed", state.dismissed.map(dismissedRow));
  drawFold("off", "{count} {count|rule|rules} turned off", state.off.map(({ rule, profile }) => switchRow(rule, profile, false)));
}

function groupChoice({ signature, count, seen, general }) {
  const remarks = [seen && t("last seen {seen}", { seen }), general && t("may have several causes"), isBegun(lessons.get(signature)) && t("not saved")];
  return choice(
    signature, signature === lesson?.signature, () => openLesson(signature),
    element("b", "count", count),
    element("span", "", element("span", "mono", signature), element("small", "", remarks.filter(Boolean).join(" · "))),
  );
}

function whyNoGroups() {
  if (!state.figures.issues) return t("Start the preview with a history, which issuebot export makes.");
  return t(state.busy ? "None so far." : "Every recurring error has an answer, or was dismissed.");
}

function dismissedRow(signature) {
  async function restore() {
    justTaught.delete(signature);
    if (await attempt("folder-problem", () => call("dismiss", { signature, dismissed: false }))) watch();
  }
  return element("div", "row entry", element("span", "grow mono", signature), button("small", restore, t("Restore")));
}

function drawFold(id, heading, rows) {
  byId(id).hidden = !rows.length;
  byId(id).firstElementChild.textContent = t(heading, { count: rows.length });
  redraw(byId(id).lastElementChild, rows);
}

// The one below it, as when working down the list.
function groupAfter(signature) {
  const all = openGroups().map((group) => group.signature);
  return all[all.indexOf(signature) + 1] ?? all.find((other) => other !== signature);
}
