import { omit, sortBy } from "es-toolkit";
import { type Data, expandObject, getProperty, patch } from "../../common/objects.ts";
import { CONST } from "../core/constants.ts";
import { type DataModel, type ModelContext } from "../data/model.ts";
import { EmbeddedDataField } from "../data/fields.ts";
import type { Schema } from "../data/nested-fields.ts";
import type { ActiveEffect } from "./active-effect.ts";
import type { EmbeddedCollection } from "./collections.ts";
import { getDocumentClass } from "./config.ts";
import { EmbeddedCollectionField, imageField, listed, typed } from "./document-fields.ts";
import { Document } from "./document.ts";
import type { Item } from "./item.ts";
import { construct } from "./kinds.ts";
import { PrototypeToken } from "./token-schema.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";
import { fromUuidSync } from "./uuid.ts";
import { view, world } from "./world.ts";

const effectClass = () => getDocumentClass("ActiveEffect") as typeof ActiveEffect;

export class Actor extends Document {
  static override documentName = "Actor";
  static DEFAULT_ICON: string = CONST.DEFAULT_TOKEN;

  declare items: EmbeddedCollection<Item>;
  declare effects: EmbeddedCollection<ActiveEffect>;
  declare prototypeToken: DataModel & { actorLink: boolean; disposition: number };
  declare statuses: Set<string>;
  declare overrides: Data;
  /** The unlinked tokens that have built their actor from this one. */
  declare readonly _unlinkedTokens: Set<TokenDocument>;

  static override defineSchema(): Schema {
    return {
      ...listed(),
      ...typed("Actor"),
      img: imageField((data: Data) => this.getDefaultArtwork(data).img),
      prototypeToken: new EmbeddedDataField(PrototypeToken),
      items: new EmbeddedCollectionField("Item"),
      effects: new EmbeddedCollectionField("ActiveEffect"),
    };
  }

  static getDefaultArtwork(_data: Data) {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  protected override _configure(context: ModelContext): void {
    super._configure(context);
    Object.defineProperty(this, "_unlinkedTokens", { value: new Set() });
  }

  override _initialize(context?: ModelContext): void {
    Object.assign(this, { statuses: new Set(), overrides: {} });
    super._initialize(context);
  }

  get isToken(): boolean {
    return !!this.parent;
  }

  get token(): TokenDocument | null {
    return this.parent as TokenDocument | null;
  }

  get itemTypes(): Record<string, Item[]> {
    return this.items.documentsByType;
  }

  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }

  get temporaryEffects(): ActiveEffect[] {
    return this.appliedEffects.filter((effect) => effect.isTemporary);
  }

  get inCombat(): boolean {
    return !!world.combats.viewed?.getCombatantsByActor(this).length;
  }

  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    for (const item of this.items) yield* item.transferredEffects;
  }

  override prepareData(): void {
    super.prepareData();
    this.applyActiveEffects("final");
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    this.applyActiveEffects("initial");
  }

  applyActiveEffects(phase: string): void {
    if (!phase) throw new Error("Actor#applyActiveEffects needs a phase in v14.");
    const effects = this.appliedEffects;
    for (const status of effects.flatMap((effect) => [...effect.statuses])) this.statuses.add(status);
    const changes = effects.flatMap((effect) =>
      effect.system.changes
        .filter((change) => change.key && effect.shouldApplyChange(change, { phase }))
        .map((change) => ({ ...change, effect })),
    );
    for (const change of sortBy(changes, ["priority"]))
      patch(this.overrides, expandObject(effectClass().applyChange(this, change)));
  }

  getRollData(): object {
    return this.system;
  }

  /** Only those on the viewed scene. */
  getActiveTokens(linked = false, asDocuments = false): unknown[] {
    const tokens = this.getDependentTokens({ scenes: view.scene ? [view.scene] : [], linked });
    return asDocuments ? tokens : tokens.map((token) => token.object).filter(Boolean);
  }

  getDependentTokens({ scenes = world.scenes.contents, linked = false } = {}): TokenDocument[] {
    const tokens = this.token
      ? [this.token]
      : [scenes].flat().flatMap((scene) => scene.tokens.filter(({ actorId }) => actorId === this.id));
    return tokens.filter((token) => [scenes].flat().includes(token.parent) && (token.actorLink || !linked));
  }

  getTokenDocument(data: Data = {}, context: ModelContext = {}): Promise<TokenDocument> {
    const prototype = omit(this.prototypeToken.toObject(), ["randomImg", "appendNumber", "prependAdjective"]);
    const source = patch({ ...prototype, name: prototype.name || this.name, actorId: this.id }, expandObject(data));
    return Promise.resolve(construct("Token", source, context));
  }

  async toggleStatusEffect(id: string, { active }: { active?: boolean } = {}): Promise<Document | boolean | undefined> {
    const effect = await effectClass().fromStatusEffect(id);
    const ids = this.effects.filter(({ statuses }) => statuses.size === 1 && statuses.has(id)).map((one) => one.id);
    if (!ids.length) return active === false ? undefined : effectClass().create(effect, { parent: this, keepId: true });
    if (!active) await this.deleteEmbeddedDocuments("ActiveEffect", ids);
    return !!active;
  }

  refreshTokenActors(): void {
    for (const token of this._unlinkedTokens) {
      if (fromUuidSync(token.uuid) === token) token.refreshActor()?.render();
      else this._unlinkedTokens.delete(token);
    }
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const token = this.prototypeToken._source;
    const src = getProperty(token, "texture.src");
    this.updateSource({
      prototypeToken: { name: token.name || this.name, texture: { src: src === CONST.DEFAULT_TOKEN ? this.img : src } },
    });
    return undefined;
  }
}
