// The three views, and keeping them up with the history and the config folder.
const VIEWS = {
  teach: { refresh: refreshLesson, save: "save-rule" },
  try: { refresh: () => (refreshReply(), refreshFound()) },
  wording: { refresh: refreshSample, save: "save" },
};
let state = null;
let view = null;
let [watching, watchTimer] = [Promise.resolve(), null];

// `then` runs on the new state, before it is drawn.
function watch(then = () => {}) {
  clearTimeout(watchTimer);
  watching = watching.then(async () => {
    try {
      await takeState(await call("state"), then);
    } catch (error) {
      if (error instanceof Refusal) showProblem("folder-problem", error.message);
      else reportError(error);
    }
    clearTimeout(watchTimer);
    watchTimer = setTimeout(watch, state?.busy ? 500 : 1500);
  });
  return watching;
}

async function takeState(next, then) {
  const before = state;
  state = next;
  then();
  const isReconfigured = before?.revision !== state.revision;
  const problem = state.problem && `${t("Until this is mended, replies use the last settings that worked:")}\n${state.problem}`;
  showProblem("folder-problem", problem);
  byId("no-folder").hidden = Boolean(state.folder);
  byId("picker").hidden = !state.figures.issues;
  drawFigure(state.figures);
  if (isReconfigured) {
    await loadTemplates();
    const listed = [...byId("profile").options].map((option) => option.value);
    for (const name of state.profiles) if (!listed.includes(name)) byId("profile").add(new Option(name));
  }
  // The order changes while the history is read, but not under the pointer.
  if (!(state.figures.read < state.figures.issues && byId("groups").matches(":hover") && lesson)) drawGroups();
  const countOf = (one) => one.groups.find((group) => group.signature === lesson?.signature)?.count;
  if (!before) showView();
  else if (isReconfigured || (before.busy && !state.busy) || countOf(before) !== countOf(state)) VIEWS[view].refresh();
}

function drawFigure({ issues, read, linked, errors, answered, own }) {
  byId("figure").hidden = !issues;
  const words = t("of {errors} past {errors|error gets|errors get} an answer, {own} from you", { errors, own });
  redraw(byId("answered"), [element("b", "", percent(answered, errors)), element("span", "", ` ${words}`)]);
  byId("built-in-share").style.width = `${(100 * (answered - own)) / (errors || 1)}%`;
  byId("own-share").style.width = `${(100 * own) / (errors || 1)}%`;
  byId("reading").hidden = linked === issues;
  Object.assign(byId("progress"), { max: 2 * issues || 1, value: read + linked });
  byId("read").textContent = read < issues
    ? t("Reading the history: {read} of {issues} {issues|issue|issues}", { read, issues })
    : t("Looking for earlier issues to link: {linked} of {issues}", { linked, issues });
}

function showView() {
  const wanted = location.hash.slice(1);
  view = Object.hasOwn(VIEWS, wanted) ? wanted : state.figures.issues ? "teach" : "try";
  for (const name of Object.keys(VIEWS)) {
    byId(name).hidden = name !== view;
    document.querySelector(`nav [href="#${name}"]`).setAttribute("aria-current", name === view);
  }
  VIEWS[view].refresh();
  scrollTo(0, 0);
}

addEventListener("hashchange", () => state && showView());
addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && VIEWS[view]?.save) byId(VIEWS[view].save).click();
});
addEventListener("beforeunload", (event) => {
  if (editedNames().length || hasTypedIssue() || [...lessons.values()].some(isBegun)) event.preventDefault();
});
translatePage();
watch();
