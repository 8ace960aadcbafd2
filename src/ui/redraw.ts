import { Idiomorph } from "idiomorph";

/** Brings an element's contents up to date in place, so that focus, the caret and half-typed text all stay. */
export function redraw(element: HTMLElement, markup: string): void {
  void Idiomorph.morph(element, markup, {
    morphStyle: "innerHTML",
    ignoreActiveValue: element.ownerDocument.activeElement?.tagName === "INPUT",
    callbacks: {
      // Foundry's editor builds its own insides. It, and any box marked `data-keep`, may hold unsaved text.
      beforeNodeMorphed: (old, fresh) => {
        if ((fresh as Partial<Element>).hasAttribute?.("data-unchanged")) return false;
        if (old.nodeName !== "PROSE-MIRROR") return !(old as Partial<Element>).hasAttribute?.("data-keep");
        const [editor, next] = [old as HTMLElement, fresh as HTMLElement];
        const same = editor.dataset.saved === next.dataset.saved && editor.dataset.path === next.dataset.path;
        if (!same && !editor.classList.contains("active"))
          queueMicrotask(() => {
            editor.replaceWith(next);
          });
        return false;
      },
    },
  });
}
