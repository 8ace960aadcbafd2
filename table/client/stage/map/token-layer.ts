import { h } from "../dom.ts";
import type { Scene, TokenDocument } from "../world.ts";
import { Token } from "./token.ts";

/** `canvas.tokens`. */
export class TokenLayer {
  readonly element = h("div", { class: "map-tokens" });
  readonly controlledObjects = new Map<string, Token>();
  readonly #tokens = new Map<string, Token>();

  get placeables(): Token[] {
    return [...this.#tokens.values()];
  }

  /** In the order they were selected. */
  get controlled(): Token[] {
    return [...this.controlledObjects.values()];
  }

  get targeted(): Token[] {
    return this.placeables.filter((token) => token.isTargeted);
  }

  get(id: string): Token | undefined {
    return this.#tokens.get(id);
  }

  releaseAll(): number {
    return this.controlled.filter((token) => token.release()).length;
  }

  setTargets(ids: Iterable<string>, { mode = "replace" } = {}): void {
    const named = new Set(ids);
    for (const token of this.placeables) {
      if (named.has(token.id)) token.setTarget(mode !== "release", { releaseOthers: false });
      else if (mode === "replace") token.setTarget(false, { releaseOthers: false });
    }
  }

  add(document: TokenDocument, scene: Scene): void {
    const token = new Token(document, scene, this);
    this.#tokens.set(token.id, token);
    token.refresh();
  }

  remove(id: string): void {
    const token = this.#tokens.get(id);
    token?.release();
    token?.setTarget(false, { releaseOthers: false });
    token?.element.remove();
    this.#tokens.delete(id);
  }

  clear(): void {
    for (const id of this.#tokens.keys()) this.remove(id);
  }
}

export const tokenLayer = new TokenLayer();
