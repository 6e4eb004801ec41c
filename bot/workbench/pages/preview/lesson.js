// Answering one recurring error. Each error keeps what was typed for it until that is saved.
const LESSON_FIELDS = ["match", "en", "zh", "id", "source"];
const lessons = new Map();
let lesson = null;

const isBegun = (one) => Boolean(one) && Object.values(one.drafts).some((draft) => draft.isEdited);
const lessonEditors = Object.fromEntries(LESSON_FIELDS.map((name) => [name, new Editor(name, lessonChanged)]));

function asSent({ signature, certainty, drafts }) {
  return { signature, certainty, ...Object.fromEntries(LESSON_FIELDS.map((name) => [name, drafts[name].text])) };
}

function openLesson(signature) {
  if (signature && !lessons.has(signature)) {
    const drafts = Object.fromEntries(LESSON_FIELDS.map((name) => [name, new Draft(name === "match" ? signature : "")]));
    lessons.set(signature, { signature, drafts, certainty: "fix", replies: [], picked: null });
  }
  lesson = lessons.get(signature) ?? null;
  byId("lesson").hidden = byId("effect").hidden = !lesson;
  if (lesson) {
    for (const name of LESSON_FIELDS) lessonEditors[name].show(lesson.drafts[name]);
    byId("certainty").value = lesson.certainty;
    drawPastReplies();
  }
  lessonChanged();
}

function lessonChanged() {
  drawGroups();
  refreshLesson();
}

const refreshLesson = refresher(["effect"], "lesson-problem", async (isOutdated) => {
  const one = lesson;
  if (!one) return;
  byId("save-rule").disabled = byId("dismiss").disabled = !state.folder;
  await describe(one);
  if (isOutdated()) return;
  if (one.picked !== null) {
    const answer = await call("reply", { picked: one.picked, lesson: asSent(one) });
    if (one !== lesson) return;
    drawReply("taught-reply", answer, one.drafts.id.text);
    byId("taught-issue").textContent = answer.lines.join("\n");
  }
  if (isOutdated()) return;
  const reach = await call("reach", asSent(one));
  if (one === lesson) drawReach(reach);
});

// A group grows while the history is read.
async function describe(one) {
  const count = state.groups.find((group) => group.signature === one.signature)?.count;
  if (!count || (one.described === `${count} ${state.revision}`)) return;
  const { id, newest, replies } = await call("group", { signature: one.signature });
  Object.assign(one, { replies, described: `${count} ${state.revision}`, picked: one.isChosen ? one.picked : newest });
  if (!one.drafts.id.isEdited) one.drafts.id = new Draft(id);
  if (one !== lesson) return;
  lessonEditors.id.show(one.drafts.id);
  drawPastReplies();
}

function drawPastReplies() {
  const cards = lesson.replies.map((reply) => {
    const thanked = reply.thanked && element("span", "tag thanked", t("thanked"));
    const about = element("div", "row grow faint", link(reply.url, reply.issue), reply.date, thanked);
    const use = button("small", () => useReply(reply), t("Use this"));
    return element("div", "stack past", element("div", "row entry", about, use), replyElement(reply.html));
  });
  redraw(byId("past-replies"), cards.length ? cards : [note(lesson.described ? t("No maintainer replied.") : "…")]);
}

function useReply({ text, language, url }) {
  const { drafts, replies } = lesson;
  const isTyped = drafts[language].text.trim() && !replies.some((reply) => reply.text === drafts[language].text);
  if (isTyped && !confirm(t("Replace the answer that you typed?"))) return;
  lessonEditors[language].set(text);
  if (!drafts.source.text || replies.some((reply) => reply.url === drafts.source.text)) lessonEditors.source.set(url);
  byId(language).focus();
}

function drawReach({ issues, untried }) {
  const count = issues.filter((issue) => !issue.why_not).length;
  function choose(place) {
    Object.assign(lesson, { picked: place, isChosen: true });
    refreshLesson();
  }
  const remark = ({ why_not: why }) => why && t("not given: {why}", { why: said(why) });
  byId("reached").textContent = t("{count} past {count|issue|issues} would get it", { count });
  drawList("reached-issues", issues.map((issue) => issueChoice(issue, lesson.picked, choose, remark(issue))));
  byId("untried").textContent = untried ? t("{untried} older {untried|one holds|ones hold} the text too, and {untried|was|were} not tried.", { untried }) : "";
}

async function finishLesson(work) {
  if (byId("lesson").inert) return;
  const { signature } = lesson;
  const focused = document.activeElement;
  // Nothing can be typed that the save would miss.
  byId("lesson").inert = true;
  const isDone = await attempt("lesson-problem", work).finally(() => (byId("lesson").inert = false));
  if (!isDone) return focused.focus();
  const next = lesson.signature === signature ? groupAfter(signature) : lesson.signature;
  lessons.delete(signature);
  justTaught.add(signature);
  await watch(() => openLesson(next));
  if (lesson) byId("match").focus();
}

function saveLesson() {
  if (!lesson) return;
  finishLesson(async () => {
    const sent = asSent(lesson);
    const { saved } = await call("teach", sent);
    announce(t("Saved {id} in {saved}", { id: sent.id, saved }));
  });
}

byId("certainty").addEventListener("input", () => {
  lesson.certainty = byId("certainty").value;
  refreshLesson();
});
byId("save-rule").addEventListener("click", saveLesson);
byId("dismiss").addEventListener("click", () => {
  if (isBegun(lesson) && !confirm(t("Dismiss this error, and discard what you typed for it?"))) return;
  finishLesson(() => call("dismiss", { signature: lesson.signature }));
});
