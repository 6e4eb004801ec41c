// One box shows many texts in turn. A browser keeps one undo history for the whole page, which would
// carry one text into another, so each text keeps its own.
const PAUSE_BETWEEN_STEPS = 700;

class Draft {
  constructor(text = "") {
    Object.assign(this, { text, base: text, undone: [], earlier: [], typedAt: 0 });
  }

  get isEdited() {
    return this.text !== this.base;
  }

  change(text, isTyped = false) {
    if (text === this.text) return;
    if (!isTyped || Date.now() - this.typedAt > PAUSE_BETWEEN_STEPS) this.earlier.push(this.text);
    Object.assign(this, { text, undone: [], typedAt: isTyped ? Date.now() : 0 });
  }

  step(isBack) {
    const [from, to] = isBack ? [this.earlier, this.undone] : [this.undone, this.earlier];
    if (!from.length) return;
    to.push(this.text);
    Object.assign(this, { text: from.pop(), typedAt: 0 });
  }
}

class Editor {
  constructor(id, onChange) {
    Object.assign(this, { box: byId(id), onChange, draft: new Draft() });
    this.box.addEventListener("input", () => {
      this.draft.change(this.box.value, true);
      onChange();
    });
    this.box.addEventListener("keydown", (event) => {
      const key = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
      if (key === "z" || key === "y") this.step(event, key === "z" && !event.shiftKey);
    });
    this.box.addEventListener("beforeinput", (event) => {
      if (event.inputType.startsWith("history")) this.step(event, event.inputType === "historyUndo");
    });
  }

  show(draft) {
    this.draft = draft;
    if (this.box.value !== draft.text) this.box.value = draft.text;
  }

  set(text) {
    this.draft.change(text);
    this.show(this.draft);
    this.onChange();
  }

  step(event, isBack) {
    event.preventDefault();
    const after = this.box.value.length - this.box.selectionEnd;
    this.draft.step(isBack);
    this.show(this.draft);
    const caret = Math.max(0, this.box.value.length - after);
    this.box.setSelectionRange?.(caret, caret);
    this.onChange();
  }
}
