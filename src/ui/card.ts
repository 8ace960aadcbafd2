import { order } from "../engine/action.ts";
import { mayPress, viewOf } from "../engine/card-view.ts";
import type { Asked, Button, Card } from "../engine/card.ts";
import type { Form } from "../engine/form.ts";
import type { Doc } from "../engine/kind.ts";
import { withValueAt } from "../engine/paths.ts";
import { answer, questionOf } from "../engine/questions.ts";
import { orRefusal, Refusal } from "../engine/refusal.ts";
import { fill } from "../engine/shape.ts";
import { askUndo, isUndoable, undo } from "../engine/undo.ts";
import { say } from "../engine/words.ts";
import type { World } from "../engine/world.ts";
import { snapshot } from "../foundry/source.ts";
import { around } from "./applications.ts";
import { formContext, shownValues, watchFields, type Values } from "./controls.ts";
import { draw } from "./handlebars.ts";
import { obeyClicks, send } from "./orders.ts";
import { redraw } from "./redraw.ts";

function formOf(world: World, asked: Asked, values: Values = {}): Form | undefined {
  const form = orRefusal(() => {
    const question = questionOf(world, asked);
    return question.form(world, asked.data, fill(question.answer, values));
  });
  if (!(form instanceof Refusal)) return form;
  return { title: world.name(asked.of), fields: [], warnings: [form.reason], choices: [{ label: say("form.go") }] };
}

export function undoButton(world: World, { uuid, system }: Doc<Card>): Button | undefined {
  if (!isUndoable(system)) return undefined;
  if (world.viewer.isGM) return { label: say("card.undo"), order: order(undo, { card: uuid }) };
  const tookPart = system.steps.some((step) => step.user === world.viewer.id);
  // Whether a blind action changed anything is part of its result.
  if (!tookPart || system.undoAsked || system.mode === "blind") return undefined;
  return { label: say("card.askUndo"), order: order(askUndo, { card: uuid }) };
}

function contextOf(card: Doc<Card>, answers: Record<string, Values>, id: string): object {
  const world = snapshot();
  const view = viewOf(card.system, world.viewer);
  const { undone, undoAsked } = card.system;
  return {
    head: view?.head,
    lines: view?.lines.map((line) => ({
      ...line,
      gmOnly: !line.audience.length,
      buttons: undone ? [] : line.buttons?.filter((button) => mayPress(button, world.viewer)),
    })),
    questions: view?.questions.flatMap((asked) => {
      const form = formOf(world, asked, answers[asked.id]);
      return form ? { id: asked.id, form: formContext(form, `${id}-${asked.id}`) } : [];
    }),
    undone,
    undoAsked,
    undo: undoButton(world, card),
  };
}

/** Draws a card for this client's user, and keeps its questions' figures current as they are filled in. */
export async function drawCard(card: Doc<Card>, content: HTMLElement): Promise<void> {
  const answers: Record<string, Values> = {};
  // One message can be on the page twice: in the log, and popped out.
  const id = foundry.utils.randomID();
  const markup = (): Promise<string> => draw("card", contextOf(card, answers, id));
  content.innerHTML = await markup();
  obeyClicks(content);
  for (const asked of card.system.questions) {
    const box = content.querySelector<HTMLElement>(`[data-question="${CSS.escape(asked.id)}"]`);
    if (!box) continue;
    watchFields(box, (name, value) => {
      answers[asked.id] = withValueAt(answers[asked.id] ?? {}, name, value);
      void markup().then((fresh) => {
        redraw(content, fresh);
      });
    });
    box.addEventListener("click", (event) => {
      const button = around(event, "[data-choice]");
      const form = button && event.detail < 2 ? formOf(snapshot(), asked, answers[asked.id]) : undefined;
      if (!form) return;
      const given = {
        ...shownValues(form, answers[asked.id] ?? {}),
        ...form.choices[Number(button?.dataset.choice)]?.set,
      };
      void send(order(answer, { card: card.uuid, question: asked.id, answer: given }));
    });
  }
}
