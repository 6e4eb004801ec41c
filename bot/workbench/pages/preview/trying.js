// Trying an issue: one that is pasted, or one of the history's.
const issueEditors = Object.fromEntries(["title", "body"].map((id) => [id, new Editor(id, refreshTried)]));
let pickedPlace = null;
let foundIssues = [];

const hasTypedIssue = () => Object.values(issueEditors).some(({ draft }) => draft.isEdited && draft.text.trim());
// Once its text is changed, a picked issue is only that text.
const picked = () => (Object.values(issueEditors).some(({ draft }) => draft.isEdited) ? null : pickedPlace);

function triedIssue() {
  const [title, body, profile] = ["title", "body", "profile"].map((id) => byId(id).value);
  return (title || body || picked() !== null) && { title, body, profile, picked: picked(), templates: editedTemplates() };
}

const refreshReply = refresher(["reply"], "try-problem", async () => {
  const issue = triedIssue();
  byId("origins").parentElement.hidden = !issue;
  if (!issue) return byId("reply").replaceChildren(note(t("Pick or paste an issue to see its reply.")));
  const answer = await call("reply", issue);
  drawReply("reply", answer);
  drawOrigins(answer);
});

const refreshFound = refresher(["results"], "try-problem", async () => {
  const { count, issues } = await call(`issues?q=${encodeURIComponent(byId("search").value.toWellFormed())}`);
  foundIssues = issues;
  byId("found").textContent = count > issues.length ? t("the newest {shown} of {count}", { shown: issues.length, count }) : number(count);
  drawFound();
});

function drawFound() {
  drawList("results", foundIssues.map((issue) => issueChoice(issue, picked(), pick)), t("None."));
}

function refreshTried() {
  drawFound();
  refreshReply();
}

function pick(place) {
  attempt("try-problem", async () => {
    const issue = await call(`issues/${place}`);
    if (hasTypedIssue() && !confirm(t("Replace the issue that you typed?"))) return;
    // As the boxes will hold them, so that they count as unchanged.
    issueEditors.title.show(new Draft(issue.title.replace(/[\r\n]/g, "")));
    issueEditors.body.show(new Draft(issue.body.replace(/\r\n?/g, "\n")));
    pickedPlace = place;
    refreshTried();
  });
}

byId("profile").addEventListener("input", refreshReply);
byId("search").addEventListener("input", refreshFound);
