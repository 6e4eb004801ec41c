// Editing the reply templates. Each has its own edits, its own undo history and its own Save.
const templates = new Map();
const templateEditor = new Editor("template-text", wordingChanged);

const editedNames = () => [...templates].filter(([, draft]) => draft.isEdited).map(([name]) => name);
const editedTemplates = () => Object.fromEntries(editedNames().map((name) => [name, templates.get(name).text]));

// A change on disk is taken up, unless it would replace an edit.
async function loadTemplates() {
  for (const [name, text] of Object.entries(await call("templates"))) {
    if (!templates.has(name)) {
      templates.set(name, new Draft(text));
      byId("template").add(new Option(name, name, false, name === `${isChinese ? "zh" : "en"}/missing.md`));
    }
    const draft = templates.get(name);
    if (draft.isEdited && text !== draft.text) draft.theirs = text === draft.base ? undefined : text;
    else adopt(draft, text);
  }
  drawTemplate();
}

function adopt(draft, text) {
  draft.change(text);
  Object.assign(draft, { base: text, theirs: undefined });
}

function drawTemplate() {
  const draft = templates.get(byId("template").value);
  const names = editedNames();
  templateEditor.show(draft);
  byId("lines").replaceChildren(...draft.text.split("\n").map((line) => element("div", "", line)));
  byId("unsaved").textContent = names.length ? t("Not saved: {names}", { names: names.join(", ") }) : "";
  byId("revert").disabled = !draft.isEdited;
  byId("save").disabled = !(draft.isEdited && state.folder);
  byId("conflict").hidden = draft.theirs === undefined;
  byId("theirs").textContent = draft.theirs ?? "";
}

function wordingChanged() {
  drawTemplate();
  refreshSample();
}

const refreshSample = refresher(["sample"], "wording-problem", async () => {
  const { html } = await call("sample", { name: byId("template").value, profile: byId("profile").value, templates: editedTemplates() });
  redraw(byId("samples"), html.map(replyElement));
  if (triedIssue()) drawReply("worded-reply", await call("reply", triedIssue()));
  else byId("worded-reply").hidden = true;
});

async function saveTemplate(base) {
  const [name, draft] = [byId("template").value, templateEditor.draft];
  const { text } = draft;
  await attempt("wording-problem", async () => {
    try {
      const { saved } = await call("save", { name, text, base });
      Object.assign(draft, { base: text, theirs: undefined });
      announce(t("Saved {saved}", { saved }));
    } catch (error) {
      if (error.answer?.theirs === undefined) throw error;
      draft.theirs = error.answer.theirs;
    }
  });
  drawTemplate();
}

byId("template").addEventListener("input", wordingChanged);
byId("save").addEventListener("click", () => saveTemplate(templateEditor.draft.base));
byId("keep-mine").addEventListener("click", () => saveTemplate(templateEditor.draft.theirs));
for (const id of ["revert", "take-theirs"]) {
  byId(id).addEventListener("click", () => {
    const { draft } = templateEditor;
    if (!confirm(t("Discard your edits to {name}?", { name: byId("template").value }))) return;
    adopt(draft, draft.theirs ?? draft.base);
    wordingChanged();
    byId("template-text").focus();
  });
}
