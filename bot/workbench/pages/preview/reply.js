// A reply, with a switch for each rule behind it.
function switchRow(rule, profile, isOn) {
  async function flip() {
    row.setAttribute("aria-busy", true);
    try {
      await call("switch", { rule, profile, on: !isOn });
      announce(t(isOn ? "{rule} is off in the profile {profile}." : "{rule} is on again.", { rule, profile }));
      await watch();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      row.after(element("div", "problem", error.message));
    }
    row.removeAttribute("aria-busy");
  }
  const flipper = button("small", flip, t(isOn ? "Turn off" : "Turn on"));
  flipper.dataset.rule = rule;
  flipper.disabled = !state.folder;
  const name = element("span", isOn ? "grow mono" : "grow mono faint", isOn ? rule : element("s", "", rule));
  const row = element("div", "row entry", name, flipper);
  row.dataset.profile = profile;
  return row;
}

// `unsaved` is a rule that is only being tried.
function drawReply(id, answer, unsaved) {
  const { issue, profile } = answer;
  const switches = [
    ...answer.rules.filter((rule) => rule !== unsaved).map((rule) => switchRow(rule, profile, true)),
    ...answer.off.map((rule) => switchRow(rule, profile, false)),
  ];
  const heading = issue ? [t("Reply to"), " ", link(answer.url, issue.name)] : [t("Reply")];
  const parts = [
    element("div", "row", element("h2", "", ...heading), ...tags(answer.labels)),
    replyElement(answer.html),
    element("p", "reason", `${planReason(answer.reason)} · ${t("profile {profile}", answer)}`),
    answer.provisional && note(t("Links to earlier issues and remembered answers follow once this issue is read.")),
    switches.length > 0 && element("div", "stack switches", ...switches),
  ];
  const focused = byId(id).contains(document.activeElement) && document.activeElement.dataset.rule;
  redraw(byId(id), parts.filter(Boolean));
  byId(id).hidden = false;
  if (focused) [...byId(id).querySelectorAll("button")].find((one) => one.dataset.rule === focused)?.focus();
}
