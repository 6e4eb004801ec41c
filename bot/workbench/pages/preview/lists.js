// A list of choices: one stop for Tab, with the arrow keys inside. Drawing it again keeps the focus.
function choice(key, isCurrent, onChoose, ...children) {
  const made = button("", onChoose, ...children);
  made.dataset.key = key;
  made.setAttribute("aria-current", isCurrent);
  return made;
}

function issueChoice({ place, name, title, date }, current, onChoose, remark) {
  const about = element("small", "", [name, date, remark].filter(Boolean).join(" · "));
  return choice(place, place === current, () => onChoose(place), element("span", "", title, about));
}

function drawList(id, choices, whenEmpty = "") {
  const list = byId(id);
  const focused = list.contains(document.activeElement) && document.activeElement.dataset.key;
  const stop = choices.find((one) => one.getAttribute("aria-current") === "true") ?? choices[0];
  for (const one of choices) one.tabIndex = one === stop ? 0 : -1;
  redraw(list, choices.length ? choices : [note(whenEmpty)]);
  if (focused) [...list.children].find((one) => one.dataset.key === focused)?.focus({ preventScroll: true });
}

// Leaves what has not changed alone, so that a click, a selection or the focus is not lost to it.
function redraw(parent, children) {
  const isSame = parent.children.length === children.length && children.every((one, index) => one.isEqualNode(parent.children[index]));
  if (!isSame) parent.replaceChildren(...children);
}

for (const list of document.querySelectorAll(".list")) {
  list.addEventListener("keydown", (event) => {
    const { previousElementSibling, nextElementSibling } = event.target;
    const keys = { ArrowUp: previousElementSibling, ArrowDown: nextElementSibling, Home: list.firstChild, End: list.lastChild };
    if (!(event.key in keys)) return;
    event.preventDefault();
    keys[event.key]?.focus();
  });
}
