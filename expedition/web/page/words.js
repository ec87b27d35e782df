// A phone's own text field, there only while the game wants words, and copied into the game's.

const PAUSE_MS = 200;

export class Words {
  #field = null; // which of the game's fields this stands for
  #unsent = false;

  constructor(input, line, enter) {
    Object.assign(this, { input, line });
    input.addEventListener("input", () => {
      if (!this.#unsent) setTimeout(() => this.#send(), PAUSE_MS);
      this.#unsent = true;
    });
    input.addEventListener("keydown", ({ key, isComposing }) => {
      if (key === "Enter" && !isComposing) enter();
    });
  }

  get isBeingTyped() {
    return document.activeElement === this.input;
  }

  want(wanted) {
    const isNew = (wanted?.field ?? null) !== this.#field;
    this.#field = wanted?.field ?? null;
    // While the visitor types, what the game has is a moment out of date.
    if (isNew || !(this.isBeingTyped || this.#unsent)) {
      this.input.value = wanted?.text ?? "";
      this.#unsent = false;
    }
    if (!wanted) this.input.blur();
    this.input.hidden = !wanted;
    // An iPhone raises its keyboard only for a tap on the field itself.
    if (wanted && isNew) this.input.focus();
  }

  // The keyboard goes down, since it would hide the game's answer.
  finish() {
    this.#send();
    this.input.blur();
  }

  #send() {
    if (this.#unsent) this.line.sendText("words", this.input.value);
    this.#unsent = false;
  }
}
