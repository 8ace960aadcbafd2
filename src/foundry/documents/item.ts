import { identifierOf } from "../../engine/identifier.ts";
import { valueAt } from "../../engine/paths.ts";
import { addFollowers, kindNamed, withOfferedTypes, type CreateDialog } from "./creation.ts";

export class SpiritAndRuneItem extends Item {
  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    const img = kindNamed(data?.type)?.img;
    return img ? { img } : super.getDefaultArtwork(data);
  }

  static override createDialog(...given: Parameters<CreateDialog>): Promise<never> {
    return (super.createDialog as CreateDialog)(...withOfferedTypes("Item", given));
  }

  /** A home-made item takes its identifier from its first name, and keeps it when renamed. */
  protected override async _preCreate(
    data: Item.CreateData,
    options: Item.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (valueAt(this._source, "system.identifier") === "")
      this.updateSource({ system: { identifier: identifierOf(this.name) } });
    return undefined;
  }

  protected override async _preUpdate(
    changed: Item.UpdateData,
    options: Item.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preUpdate(changed, options, user)) === false) return false;
    addFollowers(this.uuid, this._source, changed);
    return undefined;
  }
}
