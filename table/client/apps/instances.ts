import type { ApplicationV2 } from "./application.ts";

/** The applications that are on screen, by id. */
export const instances = new Map<string, ApplicationV2>();

let inFlight = 0;

/** How many renders, closes, drops and form submissions have not finished. */
export const rendersInFlight = (): number => inFlight;

export function tracked<T>(work: Promise<T>): Promise<T> {
  inFlight++;
  return work.finally(() => inFlight--);
}
