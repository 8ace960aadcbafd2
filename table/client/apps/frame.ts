import { clamp } from "es-toolkit";
import type { ApplicationV2 } from "./application.ts";
import { closest, element } from "./dom.ts";
import type { HeaderControl, Position, WindowConfig } from "./types.ts";

export interface Frame {
  header?: HTMLElement;
  icon?: HTMLElement;
  title?: HTMLElement;
  controls?: HTMLButtonElement;
  close?: HTMLButtonElement;
  content?: HTMLElement;
  resize?: HTMLElement;
}

export function headerButton({ icon, label, action }: HeaderControl): HTMLButtonElement {
  const attributes = { "data-action": action, "data-tooltip-text": label, "aria-label": label };
  return element("button", { type: "button", class: `header-control icon ${icon}`, ...attributes });
}

/** Fills a window's element with its header, content and resize handle. */
export function buildFrame(root: HTMLElement, { contentTag, contentClasses, resizable }: WindowConfig): Frame {
  const icon = element("i", { class: "window-icon hidden", inert: true });
  const title = element("h1", { class: "window-title" });
  const controls = headerButton({ icon: "fa-solid fa-ellipsis-vertical", label: "Controls", action: "toggleControls" });
  const close = headerButton({ icon: "fa-solid fa-xmark", label: "Close Window", action: "close" });
  const header = element("header", { class: "window-header" }, icon, title, controls, close);
  const content = document.createElement(contentTag);
  content.classList.add("window-content", ...contentClasses);
  root.append(header, content);
  const frame = { header, icon, title, controls, close, content };
  return resizable ? { ...frame, resize: root.appendChild(element("div", { class: "window-resize-handle" })) } : frame;
}

function follow(
  handle: HTMLElement,
  app: ApplicationV2,
  moved: (start: DOMRect, x: number, y: number) => Position,
): void {
  handle.addEventListener("pointerdown", (down) => {
    if (down.button !== 0 || closest(down, "button")) return;
    const start = app.element.getBoundingClientRect();
    handle.setPointerCapture(down.pointerId);
    handle.onpointermove = ({ clientX, clientY }) =>
      app.setPosition(moved(start, clientX - down.clientX, clientY - down.clientY));
    handle.onlostpointercapture = () => (handle.onpointermove = null);
  });
}

/** Lets the pointer raise, move, resize and minimise a window. */
export function activateFrame(app: ApplicationV2): void {
  const { header, resize } = app.window;
  if (!header) return;
  app.element.addEventListener(
    "pointerdown",
    () => {
      app.bringToFront();
    },
    { capture: true },
  );
  follow(header, app, ({ left, top }, x, y) => ({ left: left + x, top: top + y }));
  if (resize) follow(resize, app, ({ width, height }, x, y) => ({ width: width + x, height: height + y }));
  header.addEventListener("dblclick", (event) => {
    if (!closest(event, "button")) void (app.minimized ? app.maximize() : app.minimize());
  });
}

/** Sizes a window, and keeps it on screen. One with no place yet goes in the middle. */
export function place(root: HTMLElement, position: Position): Position {
  for (const side of ["width", "height"] as const) {
    const size = position[side];
    root.style[side] = typeof size === "number" ? `${size}px` : "";
  }
  const [spareX, spareY] = [Math.max(0, innerWidth - root.offsetWidth), Math.max(0, innerHeight - root.offsetHeight)];
  const left = clamp(position.left ?? spareX / 2, 0, spareX);
  const top = clamp(position.top ?? spareY / 2, 0, spareY);
  Object.assign(root.style, { left: `${left}px`, top: `${top}px` });
  return { ...position, left, top };
}
