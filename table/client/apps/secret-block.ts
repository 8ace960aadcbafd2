import { element, parseHTML } from "./dom.ts";

/** Wraps a secret in enriched text. Its button only reports a click: the sheet must save the change. */
export class SecretBlockElement extends HTMLElement {
  connectedCallback(): void {
    const secret = this.querySelector(".secret");
    if (!secret || secret.querySelector("button.reveal")) return;
    const label = secret.classList.contains("revealed") ? "Hide" : "Reveal";
    const button = element("button", { type: "button", class: "reveal" }, label);
    button.addEventListener("click", () => this.dispatchEvent(new Event("change", { bubbles: true })));
    secret.prepend(button);
  }

  toggleRevealed(content: string): string {
    const root = parseHTML(content);
    const id = this.querySelector(".secret")?.id;
    for (const secret of root.querySelectorAll("section.secret")) {
      if (secret.id === id) secret.classList.toggle("revealed");
    }
    return root.innerHTML;
  }
}
