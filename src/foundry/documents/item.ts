import { identifierOf } from "../../engine/identifier.ts";
import { valueAt } from "../../engine/paths.ts";
import { addFollowers, kindNamed, offeredTypes } from "./creation.ts";

type CreateDialog = (data?: object, createOptions?: object, options?: object, ...rest: unknown[]) => Promise<never>;

export class SpiritAndRuneItem extends Item {
  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    const img = kindNamed(data?.type)?.img;
    return img ? { img } : super.getDefaultArtwork(data);
  }

  static override createDialog(
    data?: object,
    createOptions?: object,
    options?: object,
    ...rest: unknown[]
  ): Promise<never> {
    return (super.createDialog as CreateDialog)(
      data,
      createOptions,
      { types: offeredTypes("Item"), ...options },
      ...rest,
    );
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
