// One issue, beside the bot's reply and the first reply of a person.
function duration(seconds) {
  const [minutes, hours, days] = [60, 3600, 86400].map((unit) => Math.round(seconds / unit));
  if (minutes < 90) return t("{minutes} {minutes|minute|minutes}", { minutes });
  return hours < 48 ? t("{hours} hours", { hours }) : t("{days} days", { days });
}

const markedTags = (names, pattern) => names.map((name) => element("span", "tag", ...highlighted(name, pattern)));

function reportColumn(issue, pattern) {
  let isWhole = !isLong(issue.body);
  const text = element("pre");
  const toggle = button("plain", () => draw(!isWhole));
  function draw(whole) {
    isWhole = whole;
    text.replaceChildren(element("div", "", ...(issue.body ? bodyNodes(issue, pattern, whole) : [t("(empty)")])));
    toggle.textContent = t(whole ? "Show less" : "Show all");
    toggle.setAttribute("aria-expanded", whole);
  }
  draw(isWhole);
  // The bot may have read it out of markup, or joined it from several lines.
  const isErrorUnseen = issue.error && !isWhole && !text.querySelector(".error-line");
  return element(
    "div", "stack",
    element("h2", "", ...highlighted(issue.title, pattern)),
    element("div", "row faint", link(issue.url, issue.name), issue.date, ...markedTags(issue.realLabels, pattern)),
    text,
    isErrorUnseen && element("pre", "error-line", issue.error),
    !isWhole && toggle,
  );
}

function howToTurnOff({ rules, profile }) {
  return element(
    "details", "",
    element("summary", "", t("Turn {count|this rule|these rules} off", { count: rules.length })),
    note(t("Click “Turn off” under the reply in issuebot preview, or add to your config folder:")),
    element("pre", "", `# profiles/${profile}.yaml\ndisable: [${rules.join(", ")}]`),
  );
}

function botColumn(issue, html, pattern) {
  const changes = issue.difference.map((line) => element("div", line[0] === "+" ? "added" : "removed", line));
  return element(
    "div", "stack",
    element("div", "row", element("h3", "", t("The bot")), ...markedTags(issue.labels, pattern)),
    replyElement(html),
    element("p", "reason", ...highlighted(issue.reason, pattern), ` · ${t("profile {profile}", issue)}`),
    issue.rules.length > 0 && howToTurnOff(issue),
    changes.length > 0 && element("pre", "", ...changes),
  );
}

function humanColumn({ human }, pattern) {
  if (!human) return element("div", "stack", element("h3", "", t("Nobody replied")));
  const who = t(human.maintainer ? "First reply: a maintainer" : "First reply: another user");
  const heading = human.seconds === null ? who : t("{who}, after {wait}", { who, wait: duration(human.seconds) });
  return element("div", "stack", element("h3", "", heading), element("div", "said", ...highlighted(human.text, pattern)));
}

function issueCard(issue, { comments, hasThreads }, pattern) {
  const card = element(
    "article", "card grid issue",
    reportColumn(issue, pattern),
    botColumn(issue, comments[issue.comment], pattern),
    hasThreads && humanColumn(issue, pattern),
  );
  card.tabIndex = -1;
  return card;
}
