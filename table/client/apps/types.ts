import type { FormDataExtended } from "./form-data.ts";

export type Context = Record<string, unknown>;
export type Action = (event: PointerEvent, target: HTMLElement) => unknown;

export interface Position {
  top?: number;
  left?: number;
  width?: number | "auto";
  height?: number | "auto";
  zIndex?: number;
}

export interface HeaderControl {
  icon: string;
  label: string;
  action: string;
  visible?: boolean | (() => boolean);
  ownership?: string | number;
  onClick?: (event: PointerEvent) => unknown;
}

export interface FormConfig {
  handler?: (event: Event, form: HTMLFormElement, data: FormDataExtended, options?: Context) => unknown;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}

export interface WindowConfig {
  frame: boolean;
  positioned: boolean;
  title: string;
  icon: string | false;
  controls: HeaderControl[];
  minimizable: boolean;
  resizable: boolean;
  contentTag: string;
  contentClasses: string[];
}

export interface Options {
  [key: string]: unknown;
  id: string;
  uniqueId: string;
  classes: string[];
  tag: string;
  window: WindowConfig;
  actions: Record<string, Action | { handler: Action; buttons: number[] }>;
  form: FormConfig;
  position: Position;
}

export interface RenderOptions {
  [key: string]: unknown;
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  position?: Position;
  window?: { title?: string; icon?: string | false };
  tab?: string | Record<string, string>;
}

export interface Tab {
  id: string;
  label?: string;
  icon?: string;
  cssClass?: string;
}

export interface TabsConfig {
  tabs: Tab[];
  initial?: string | null;
  labelPrefix?: string | null;
}
