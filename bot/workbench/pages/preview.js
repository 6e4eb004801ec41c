const AROUND = 1;
let stored = {};
let edits = {};
let picked = null;
let language = "en";
let [busy, stale] = [false, false];

async function call(path, body) {
  const sent = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(`api/${path}`, sent);
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.problem);
  return answer;
}

async function showingProblems(work) {
  try {
    await work();
    byId("problem").hidden = true;
  } catch (error) {
    byId("problem").textContent = error instanceof TypeError ? "The preview has stopped. Start it again." : error.message;
    byId("problem").hidden = false;
  }
}

// One request at a time; what is typed meanwhile goes into the next.
async function refresh() {
  stale = true;
  if (busy) return;
  busy = true;
  while (stale) {
    stale = false;
    const [title, body, profile] = ["title", "body", "profile"].map((id) => byId(id).value);
    await showingProblems(async () => show(await call("reply", { title, body, profile, ...picked, templates: edits })));
  }
  busy = false;
}

function show(answer) {
  byId("labels").replaceChildren(...tags(answer.labels));
  byId("reason").textContent = answer.reason;
  byId("reply").replaceChildren(replyElement(answer.html));
  byId("source").replaceChildren(...sourceLines(answer));
  byId("ruled-out").replaceChildren(...answer.ruled_out.map(([rule, why]) => element("div", "", `Not ${rule}: ${why}.`)));
  byId("label-reasons").replaceChildren(...Object.entries(answer.label_reasons).map(([label, why]) => element("div", "", `Label ${label}: ${why}.`)));
  if (answer.language !== language && document.activeElement !== byId("wording")) {
    language = answer.language;
    byId("template").value = byId("template").value.replace(/^\w+/, language);
    showTemplate();
  }
}

function sourceLines({ lines, marks }) {
  if (!marks.length) return [element("span", "faint", "No field, error or secret was found.")];
  const near = (index) => marks.some((mark) => Math.abs(mark.line - index) <= AROUND);
  return lines.flatMap((text, index) => {
    if (!near(index) || !text.trim()) return [];
    const here = marks.filter((mark) => mark.line === index);
    const notes = here.map(({ what, name, value }) => element("span", `tag ${what}`, what === "error" ? name : `${name}: ${value}`));
    const content = element("div", "", ...highlighted(text, here), element("div", "", ...notes));
    return element("div", here.length ? "marked" : "faint", element("span", "faint", index || "title"), content);
  });
}

function highlighted(text, marks) {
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

function showTemplate() {
  const name = byId("template").value;
  byId("wording").value = edits[name] ?? stored[name];
}

function setEdits(changed, note = "") {
  edits = changed;
  const names = Object.keys(edits);
  byId("save").disabled = byId("undo").disabled = !names.length;
  byId("saved").textContent = names.length ? `Not saved: ${names.join(", ")}` : note;
}

for (const id of ["title", "body"]) {
  byId(id).addEventListener("input", () => {
    picked = null;
    byId("recorded").value = "";
  });
}
for (const id of ["title", "body", "profile"]) byId(id).addEventListener("input", refresh);
byId("template").addEventListener("input", showTemplate);
byId("wording").addEventListener("input", () => {
  setEdits({ ...edits, [byId("template").value]: byId("wording").value });
  refresh();
});
byId("undo").addEventListener("click", () => {
  setEdits({});
  showTemplate();
  refresh();
});
byId("save").addEventListener("click", () =>
  showingProblems(async () => {
    const sent = edits;
    const { saved } = await call("save", { templates: sent });
    Object.assign(stored, sent);
    setEdits(edits === sent ? {} : edits, `Saved ${saved.join(", ")}`);
  }),
);
byId("recorded").addEventListener("input", async ({ target }) => {
  if (!target.value) return;
  await showingProblems(async () => {
    const issue = await call(`issues/${target.value}`);
    for (const id of ["title", "body", "profile"]) byId(id).value = issue[id];
    picked = { picked: Number(target.value) };
  });
  refresh();
});
addEventListener("beforeunload", (event) => Object.keys(edits).length && event.preventDefault());

showingProblems(async () => {
  const start = await call("start");
  stored = start.templates;
  start.profiles.forEach((name) => byId("profile").add(new Option(name, name, false, name === start.profile)));
  Object.keys(stored).forEach((name) => byId("template").add(new Option(name, name, false, name === "en/missing.md")));
  start.issues.forEach((name, index) => byId("recorded").add(new Option(name, index)));
  byId("recorded").hidden = !start.issues.length;
  showTemplate();
  setEdits({}, start.folder ? "" : "To save, start with --config DIR");
  refresh();
});
