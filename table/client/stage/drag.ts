import { TextEditor } from "../apps/index.ts";
import { attempt } from "./work.ts";

export interface DragData {
  type?: string;
  uuid?: string;
  [key: string]: unknown;
}

export function dragSource<T extends HTMLElement>(element: T, data: DragData): T {
  element.draggable = true;
  element.addEventListener("dragstart", (event) => event.dataTransfer?.setData("text/plain", JSON.stringify(data)));
  return element;
}

export function dropTarget<T extends HTMLElement>(
  element: T,
  onDrop: (data: DragData, event: DragEvent) => unknown,
): T {
  element.addEventListener("dragover", (event) => {
    event.preventDefault();
  });
  element.addEventListener("drop", (event) => {
    event.preventDefault();
    const data = TextEditor.getDragEventData(event) as DragData;
    if (data.type) void attempt(() => onDrop(data, event));
  });
  return element;
}
