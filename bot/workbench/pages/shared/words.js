// The page speaks the browser's language, unless its address says `?lang=en` or `?lang=zh`.
const isChinese = (new URLSearchParams(location.search).get("lang") ?? navigator.language).startsWith("zh");

// `{name}` stands for a value. In English, `{name|one|many}` is the word that goes with that number.
function t(english, values = {}) {
  const text = isChinese && Object.hasOwn(CHINESE, english) ? CHINESE[english] : english;
  return text.replace(/\{(\w+)(?:\|(.*?)\|(.*?))?\}/g, (_, name, one, many) => {
    const value = values[name];
    if (one !== undefined) return value === 1 ? one : many;
    return typeof value === "number" ? number(value) : value;
  });
}

const number = (count) => count.toLocaleString("en");

// Neither a few as none, nor nearly all as all.
function percent(part, whole) {
  const share = whole ? (100 * part) / whole : 0;
  if (share > 0 && share < 0.1) return "<0.1%";
  if (share > 99.9 && share < 100) return ">99.9%";
  return `${Number(share.toFixed(share < 10 || share > 99 ? 1 : 0))}%`;
}

// Called before any issue's text is on the page.
function translatePage() {
  document.documentElement.lang = isChinese ? "zh-CN" : "en";
  for (const node of document.querySelectorAll("body :not(script), title")) {
    for (const text of [...node.childNodes].filter((child) => child.nodeType === Node.TEXT_NODE)) {
      if (text.data.trim()) text.data = text.data.replace(text.data.trim(), t(text.data.trim()));
    }
    for (const name of ["placeholder", "aria-label"]) {
      if (node.hasAttribute(name)) node.setAttribute(name, t(node.getAttribute(name)));
    }
  }
  const other = document.getElementById("language");
  other.textContent = isChinese ? "English" : "中文";
  other.addEventListener("click", () => (location.search = `lang=${isChinese ? "en" : "zh"}`));
}
