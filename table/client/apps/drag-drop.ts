import { tracked } from "./instances.ts";

type DragAction = "dragstart" | "dragend" | "dragenter" | "dragleave" | "dragover" | "drop";

interface DragDropConfig {
  dragSelector?: string | null;
  dropSelector?: string | null;
  permissions?: Partial<Record<"dragstart" | "drop", (selector: string | null) => boolean>>;
  callbacks?: Partial<Record<DragAction, (event: DragEvent) => unknown>>;
}

export class DragDrop {
  dragSelector: string | null;
  dropSelector: string | null;
  permissions: NonNullable<DragDropConfig["permissions"]>;
  callbacks: NonNullable<DragDropConfig["callbacks"]>;

  constructor({ dragSelector = null, dropSelector = null, permissions = {}, callbacks = {} }: DragDropConfig = {}) {
    this.dragSelector = dragSelector;
    this.dropSelector = dropSelector;
    this.permissions = permissions;
    this.callbacks = callbacks;
  }

  static get implementation(): typeof DragDrop {
    return DragDrop;
  }

  can(action: "dragstart" | "drop", selector: string | null): boolean {
    return this.permissions[action]?.(selector) ?? true;
  }

  callback(event: DragEvent, action: DragAction): void {
    void tracked(Promise.resolve(this.callbacks[action]?.(event)));
  }

  /** Handlers are assigned, not added, so binding again after a render does not double them. */
  bind(root: HTMLElement): this {
    const { dragSelector, dropSelector } = this;
    for (const source of dragSelector ? root.querySelectorAll<HTMLElement>(dragSelector) : []) {
      source.draggable = this.can("dragstart", dragSelector);
      source.ondragend = (event) => {
        this.callback(event, "dragend");
      };
      source.ondragstart = (event) => {
        if (source.draggable) this.callback(event, "dragstart");
        if (event.dataTransfer?.items.length) event.stopPropagation();
      };
    }
    const zones =
      !dropSelector || root.matches(dropSelector) ? [root] : root.querySelectorAll<HTMLElement>(dropSelector);
    const allowed = this.can("drop", dropSelector);
    for (const zone of zones) {
      for (const action of ["dragenter", "dragleave", "dragover", "drop"] as const) {
        zone[`on${action}`] = (event) => {
          if (!allowed) return;
          event.preventDefault();
          this.callback(event, action);
        };
      }
    }
    return this;
  }
}
