import type { Asked, Button, Card, Line, Title } from "./card.ts";
import { isAmong, say, type Viewer } from "./words.ts";

/** What one user may see of a card. */
export interface CardView {
  head: Title;
  lines: Line[];
  questions: Asked[];
}

export function mayAnswer({ of }: Pick<Asked, "of">, viewer: Viewer): boolean {
  return viewer.isGM || viewer.owns(of);
}

export function mayPress(button: Button, viewer: Viewer): boolean {
  return button.for === undefined || mayAnswer({ of: button.for }, viewer);
}

function mayRead({ audience, readers }: Line, viewer: Viewer): boolean {
  return isAmong(audience, viewer) && (!readers || readers.includes(viewer.id));
}

export const isPublic = (mode: string): boolean => mode === "public" || mode === "ic";

/** A private card shows its results to those who took part in it; a blind one, to the GM alone. */
export function seesResults({ mode, steps }: Card, viewer: Viewer): boolean {
  if (viewer.isGM || isPublic(mode)) return true;
  return mode !== "blind" && steps.some((step) => step.user === viewer.id);
}

/** The card as this user sees it, or undefined if nothing on it is theirs to see. */
export function viewOf(card: Card, viewer: Viewer): CardView | undefined {
  const open = seesResults(card, viewer);
  const tookPart = card.steps.some((step) => step.user === viewer.id);
  const questions = card.questions.filter((asked) => mayAnswer(asked, viewer) && (open || !asked.onSight));
  const lines: Line[] = open
    ? card.steps.flatMap((step) => step.lines).filter((line) => mayRead(line, viewer))
    : tookPart
      ? [{ text: say("card.blind"), audience: "everyone" }]
      : [];
  if (!lines.length && !questions.length) return undefined;
  const titled = (open || card.steps[0]?.user === viewer.id) && isAmong([card.head.of], viewer);
  return { head: titled ? card.head : (card.head.veiled ?? { title: say("card.veiled") }), lines, questions };
}
