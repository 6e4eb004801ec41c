// Issue text enters a page only through `element`, as text nodes, so it is never read as HTML.
const byId = (id) => document.getElementById(id);

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children.filter((child) => child || child === 0));
  return made;
}

function button(className, onClick, ...children) {
  const made = element("button", className, ...children);
  made.addEventListener("click", onClick);
  return made;
}

// The server lets only web addresses through.
function link(url, text) {
  if (!url) return element("span", "", text);
  return Object.assign(element("a", "", text), { href: url, target: "_blank", rel: "noreferrer" });
}

const tags = (names) => names.map((name) => element("span", "tag", name));
const note = (text) => element("p", "faint", text);

// The reply's HTML was rendered from Markdown with raw HTML and images turned off.
function replyElement(html) {
  if (!html) return note(t("No comment."));
  const reply = element("div", "reply");
  reply.innerHTML = html;
  return reply;
}
