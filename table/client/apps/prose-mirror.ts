import { cleanHTML } from "./clean-html.ts";
import { element, icon } from "./dom.ts";

/** A plain stand-in for the rich text editor. A `toggled` one shows its children until its Edit button is pressed. */
export class ProseMirrorElement extends HTMLElement {
  static formAssociated = true;

  #value: string | undefined;
  #content = element("div", { class: "editor-content" });
  #button = element("button", { type: "button", class: "icon toggle" });

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  get value(): string {
    return this.#value ?? this.getAttribute("value") ?? "";
  }

  set value(html: string) {
    this.#value = html;
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }

  get open(): boolean {
    return this.#content.isContentEditable;
  }

  get disabled(): boolean {
    return this.hasAttribute("disabled");
  }

  set disabled(disabled: boolean) {
    this.toggleAttribute("disabled", disabled);
  }

  connectedCallback(): void {
    if (this.contains(this.#content)) return;
    this.classList.add("editor", "prosemirror");
    this.#content.append(...this.childNodes);
    this.append(this.#button, this.#content);
    this.#button.addEventListener("click", () => {
      if (this.open) this.save();
      else this.#show(true);
    });
    this.#show(!this.hasAttribute("toggled") && !this.disabled);
  }

  formDisabledCallback(disabled: boolean): void {
    if (disabled) this.#show(false);
  }

  #show(editing: boolean): void {
    if (editing || !this.hasAttribute("toggled")) this.#content.innerHTML = cleanHTML(this.value);
    this.#content.contentEditable = String(editing);
    this.#content.role = editing ? "textbox" : null;
    this.#content.ariaLabel = editing ? "Text" : null;
    this.#button.ariaLabel = editing ? "Save" : "Edit";
    this.#button.replaceChildren(icon(`fa-solid ${editing ? "fa-floppy-disk" : "fa-pen-to-square"}`));
    this.classList.toggle("active", editing);
    this.classList.toggle("inactive", !editing);
  }

  save(): void {
    if (this.value !== this.#content.innerHTML) this.value = this.#content.innerHTML;
    if (this.hasAttribute("toggled")) this.#show(false);
  }
}
