import { type Data, expandObject, isData, isId } from "../../common/objects.ts";
import { DataField, type FieldOptions, invalid, type Place } from "./field.ts";

function checkChoice(choices: unknown, value: unknown, path: string): void {
  if (!choices) return;
  const offered = (typeof choices === "function" ? (choices as () => unknown)() : choices) as object;
  const valid = Array.isArray(offered) ? offered.includes(value) : String(value) in offered;
  if (!valid) invalid(path, `${String(value)} is not a valid choice`);
}

export class AnyField extends DataField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, nullable: true };
  }
}

export class BooleanField extends DataField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true, initial: false };
  }

  protected override _cleanType(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class NumberField extends DataField {
  declare min: number | undefined;
  declare max: number | undefined;
  declare step: number | undefined;
  declare integer: boolean;
  declare positive: boolean;
  declare choices: unknown;

  constructor(options: FieldOptions = {}) {
    super(options);
    if (this.choices) this.nullable = options.nullable ?? false;
  }

  static override get _defaults(): FieldOptions {
    return {
      ...super._defaults,
      nullable: true,
      min: undefined,
      max: undefined,
      step: undefined,
      integer: false,
      positive: false,
      choices: undefined,
    };
  }

  protected override _cleanType(value: unknown): number | null {
    if (value === "" && this.nullable) return null;
    let number = this.integer ? Math.round(Number(value)) : Number(value);
    if (this.step) number = Number((Math.round(number / this.step) * this.step).toFixed(8));
    return Math.min(Math.max(number, this.min ?? -Infinity), this.max ?? Infinity) + 0;
  }

  protected override _validateType(value: unknown, { path }: Place): void {
    if (!Number.isFinite(value)) invalid(path, "must be a finite number");
    if (this.positive && Number(value) <= 0) invalid(path, "must be a positive number");
    checkChoice(this.choices, value, path);
  }
}

export class StringField extends DataField {
  declare blank: boolean;
  declare trim: boolean;
  declare choices: unknown;

  constructor(options: FieldOptions = {}) {
    super(options);
    if (this.choices) Object.assign(this, { nullable: options.nullable ?? false, blank: options.blank ?? false });
  }

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, blank: true, trim: true, choices: undefined, textSearch: false };
  }

  protected override _empty(): unknown {
    return this.blank ? "" : super._empty();
  }

  protected override _cleanType(value: unknown, _place: Place): string | null {
    const text = this.trim ? String(value).trim() : String(value);
    return !text && !this.blank && this.nullable ? null : text;
  }

  protected override _validateType(value: unknown, { path }: Place): void {
    if (value !== "") checkChoice(this.choices, value, path);
    else if (!this.blank) invalid(path, "may not be a blank string");
  }
}

export class HTMLField extends StringField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true };
  }
}

/** A string that is null until it is given, and then has a fixed form. */
abstract class PatternField extends StringField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true, nullable: true, blank: false, initial: null };
  }

  protected abstract _fault(text: string): string | false;

  protected override _validateType(value: unknown, place: Place): void {
    super._validateType(value, place);
    const fault = value !== "" && this._fault(String(value));
    if (fault) invalid(place.path, `"${String(value)}" ${fault}`);
  }
}

export class ColorField extends PatternField {
  protected _fault(text: string) {
    return !/^#[\da-f]{6}$/i.test(text) && "is not a hexadecimal color";
  }
}

export class DocumentIdField extends PatternField {
  protected override _cleanType(value: unknown, place: Place): string | null {
    return super._cleanType((value as Data)._id ?? value, place);
  }

  protected _fault(text: string) {
    return !isId(text) && "is not a valid 16-character alphanumeric ID";
  }
}

export class DocumentUUIDField extends PatternField {
  protected _fault(text: string) {
    const { type, embedded, relative } = this.options;
    if (relative && text.startsWith(".")) return false;
    const path = text.replace(/^Compendium\.[\w-]+\.[\w-]+\./, "");
    if (!/^([A-Z][A-Za-z]+\.[A-Za-z\d]{16}(\.(?!$)|$))+$/.test(path)) return "is not a valid UUID";
    const parts = path.split(".");
    if (typeof type === "string" && parts.at(-2) !== type) return `is not the UUID of a ${type}`;
    return embedded === (parts.length === 2) && `must ${embedded ? "" : "not "}be an embedded document`;
  }
}

const EXTENSIONS: Record<string, RegExp> = {
  IMAGE: /\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?|$)/i,
  VIDEO: /\.(m4v|mp4|ogv|webm)(\?|$)/i,
  AUDIO: /\.(aac|flac|m4a|mid|mp3|ogg|opus|wav|webm)(\?|$)/i,
};

export class FilePathField extends PatternField {
  protected _fault(text: string) {
    const categories = (this.options.categories ?? []) as string[];
    return !categories.some((category) => EXTENSIONS[category]?.test(text)) && "does not have a valid file extension";
  }
}

export class ObjectField extends DataField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true };
  }

  protected override _empty(): unknown {
    return {};
  }

  protected override _cleanType(value: unknown, _place: Place): unknown {
    return isData(value) ? expandObject(value) : {};
  }
}
