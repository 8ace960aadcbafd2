import { Hooks } from "../../core/index.ts";
import { button, iconButton } from "../buttons.ts";
import { onChange } from "../changes.ts";
import { type Child, fill, h, picture } from "../dom.ts";
import { canvas } from "../map/canvas.ts";
import { coalesced } from "../work.ts";
import { type Combat, type Combatant, documentClass, me, type Scene, type TokenDocument, world } from "../world.ts";

const combatOn = (scene: Scene | null): Combat | undefined =>
  world.combats.find((combat) => !combat.scene || combat.scene === scene);

/** Puts tokens into their scene's combat, making one if there is none. */
export async function enlist(scene: Scene, tokens: TokenDocument[]): Promise<void> {
  const combat = combatOn(scene) ?? (await documentClass<Combat>("Combat").create({ scene: scene.id, active: true }));
  const joining = tokens.filter(({ id }) => !combat?.combatants.find(({ tokenId }) => tokenId === id));
  const data = joining.map(({ id, actorId, hidden }) => ({ tokenId: id, sceneId: scene.id, actorId, hidden }));
  await combat?.createEmbeddedDocuments("Combatant", data);
}

async function enlistSelected(): Promise<void> {
  const { controlled, placeables } = canvas.tokens;
  const tokens = (controlled.length > 0 ? controlled : placeables).map(({ document }) => document);
  if (canvas.scene) await enlist(canvas.scene, tokens);
}

function initiative(combat: Combat, { id, initiative, isOwner }: Combatant): Child {
  if (initiative !== null) return h("span", { class: "token-initiative" }, String(initiative));
  return (
    isOwner && iconButton("roll-initiative", "Roll initiative", "fa-solid fa-dice", () => combat.rollInitiative([id]))
  );
}

function row(combat: Combat, combatant: Combatant): HTMLElement {
  const acting = combat.started && combatant === combat.combatant;
  const classes = ["combatant", acting && "active", combatant.isDefeated && "defeated"].filter(Boolean).join(" ");
  const select = (): unknown => canvas.tokens.get(combatant.tokenId ?? "")?.control();
  return h(
    "li",
    { class: classes, "data-combatant-id": combatant.id, "aria-current": acting && "true" },
    h(
      "div",
      { class: "token-name" },
      button("open", select, picture(combatant.img), h("strong", { class: "name" }, combatant.name)),
    ),
    initiative(combat, combatant),
    me().isGM && iconButton("remove-combatant", "Remove from combat", "fa-solid fa-xmark", () => combatant.delete()),
  );
}

function turnButtons(combat: Combat): Child[] {
  const nextTurn = button("next-turn", () => combat.nextTurn(), me().isGM ? "Next turn" : "End turn");
  if (!me().isGM) return [combat.started && combat.combatant?.isOwner && nextTurn];
  const end = button("end-combat", () => combat.delete(), "End");
  if (!combat.started) {
    return [
      button("roll-all", () => combat.rollAll(), "Roll all"),
      button("start-combat", () => combat.startCombat(), "Begin"),
      end,
    ];
  }
  return [
    iconButton("previous-turn", "Previous turn", "fa-solid fa-arrow-left", () => combat.previousTurn()),
    nextTurn,
    button("next-round", () => combat.nextRound(), "Next round"),
    end,
  ];
}

/** `ui.combat`. */
class CombatTracker {
  readonly element = h("section", { id: "combat", class: "combat-sidebar" });
  readonly render = coalesced(() => {
    this.#draw();
  });

  get viewed(): Combat | null {
    return combatOn(canvas.scene) ?? null;
  }

  activate(): void {
    onChange(["Combat", "Combatant"], this.render);
    Hooks.on("canvasReady", this.render);
    this.render();
  }

  #draw(): void {
    const combat = this.viewed;
    const focused = this.element.querySelector("footer :focus")?.getAttribute("data-do");
    const title = combat?.started ? `Round ${combat.round}` : combat ? "Not begun" : "No combat";
    const add = Object.assign(button("add-combatants", enlistSelected, "Add tokens"), {
      title: "The selected tokens, or else all",
    });
    const rows = combat?.turns.filter(({ visible }) => visible).map((combatant) => row(combat, combatant)) ?? [];
    fill(
      this.element,
      h(
        "header",
        { class: "combat-tracker-header" },
        h("strong", { "data-round": combat?.round }, title),
        me().isGM && add,
      ),
      h("ol", { class: "combat-tracker entries" }, ...rows),
      h("footer", { class: "combat-controls" }, ...(combat ? turnButtons(combat) : [])),
    );
    if (focused) this.element.querySelector<HTMLElement>(`[data-do="${focused}"]`)?.focus();
    Hooks.callAll("renderCombatTracker", this, this.element, { combat }, {});
  }
}

export const combatTracker = new CombatTracker();
