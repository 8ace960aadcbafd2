import type { Manifest } from "../../common/protocol.ts";
import { i18n, loadTranslations } from "../core/index.ts";
import { h } from "../stage/dom.ts";

export interface SystemManifest extends Manifest {
  title: string;
  esmodules?: string[];
  styles?: { src: string; layer?: string }[];
  languages?: { lang: string; path: string }[];
}

const urlOf = ({ id }: Manifest, path: string): string => new URL(`systems/${id}/${path}`, location.href).href;

export async function loadModules(manifest: SystemManifest): Promise<void> {
  for (const path of manifest.esmodules ?? []) await import(/* @vite-ignore */ urlOf(manifest, path));
}

/** As in Foundry, a system's styles go in the `system` layer unless the manifest names another. */
export function loadStyles(manifest: SystemManifest): Promise<unknown> {
  const rules = (manifest.styles ?? []).map(
    ({ src, layer = "system" }) => `@import "${urlOf(manifest, src)}" layer(${layer});`,
  );
  return new Promise((resolve, reject) => {
    const style = h("style", {}, rules.join("\n"));
    style.addEventListener("load", resolve);
    style.addEventListener("error", () => {
      reject(new Error("A style sheet that the manifest names is missing."));
    });
    document.head.append(style);
  });
}

export async function loadLanguage(manifest: SystemManifest): Promise<void> {
  for (const { path } of manifest.languages?.filter(({ lang }) => lang === i18n.lang) ?? []) {
    const response = await fetch(urlOf(manifest, path));
    if (!response.ok) throw new Error(`The language file ${path} is missing.`);
    loadTranslations((await response.json()) as object);
  }
}
