import { mapValues, pick } from "es-toolkit";
import {
  type Data,
  deepClone,
  difference,
  expandObject,
  flattenObject,
  getProperty,
  isData,
  patch,
} from "../../common/objects.ts";
import { ForcedDeletion, ForcedReplacement } from "../../common/operators.ts";
import { type DataField, invalid } from "./field.ts";
import { type Schema, SchemaField } from "./nested-fields.ts";

export interface ModelContext {
  parent?: DataModel | null | undefined;
  pack?: string | null | undefined;
  /** The source is a part of the parent's, which has cleaned and checked it already. */
  part?: boolean;
}

export interface UpdateOptions {
  dryRun?: boolean;
  recursive?: boolean;
}

const schemas = new WeakMap<object, SchemaField>();

export class DataModel {
  static LOCALIZATION_PREFIXES: string[] = [];

  declare _source: Data;
  declare readonly parent: DataModel | null;

  /** Fields are set here, so a subclass's own class fields do not exist yet when data is first prepared. */
  constructor(data: object = {}, context: ModelContext = {}) {
    const source = context.part ? data : this._class.cleanData(data instanceof DataModel ? data.toObject() : data);
    Object.defineProperties(this, {
      _source: { value: source, writable: true },
      parent: { value: context.parent ?? null },
    });
    this._configure(context);
    if (!context.part) this.validate();
    this._initialize(context);
  }

  static defineSchema(): Schema {
    throw new Error(`The ${this.name} subclass of DataModel must define its Document schema.`);
  }

  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? new SchemaField(this.defineSchema());
    schemas.set(this, schema);
    return schema;
  }

  static migrateData(source: Data, _options?: Data): Data {
    return source;
  }

  /** Runs `migrateData` on a copy. */
  static migrate(data: Data): Data {
    if (this.migrateData === DataModel.migrateData) return data;
    const migrated = this.migrateData(deepClone(data), {});
    if (!isData(migrated)) throw new Error(`${this.name}.migrateData must return the data.`);
    return migrated;
  }

  static cleanData(data: object = {}): Data {
    return this.schema.clean(this.migrate(data as Data), { path: this.name, holder: {} }) as Data;
  }

  static validateJoint(_data: Data): void {}

  static fromSource<T>(
    this: new (data: object, context?: ModelContext) => T,
    source: object,
    context?: ModelContext,
  ): T {
    return new this(source, context);
  }

  protected get _class(): typeof DataModel {
    return this.constructor as typeof DataModel;
  }

  get schema(): SchemaField {
    return this._class.schema;
  }

  protected _configure(_context: ModelContext): void {}

  _initialize(_context: ModelContext = {}): void {
    for (const [name, field] of this.schema.entries()) {
      const value = field.initialize(field.persisted ? this._source[name] : field.clean(undefined), this);
      // A link to another document is looked up whenever it is read.
      const access = typeof value === "function" ? { get: value as () => unknown } : { value, writable: true };
      Object.defineProperty(this, name, { ...access, configurable: true, enumerable: true });
    }
  }

  reset(): void {
    this._initialize();
  }

  validate({ changes }: { changes?: Data } = {}): boolean {
    if (changes) this.updateSource(changes, { dryRun: true });
    else {
      this.schema.check(this._source, { path: this._class.name, holder: {} });
      this._class.validateJoint(this._source);
    }
    return true;
  }

  getFieldForProperty(path: string): DataField | undefined {
    const [first = "", ...rest] = path.split(".");
    let field = this.schema.get(first);
    let value = getProperty(this, first);
    for (const key of rest) {
      field = (value instanceof DataModel ? value.schema : field)?.child(key, value);
      value = getProperty(value, key);
    }
    return field;
  }

  protected _migrateChanges(changes: Data): Data {
    return this._class.migrate(changes);
  }

  protected _checkVariant(path: string, type: unknown): void {
    const was = getProperty(this._source, path);
    const field = this.getFieldForProperty(path.slice(0, -".type".length));
    if (field && "types" in field && was && was !== type) invalid(path, "can be changed only by a forced replacement");
  }

  /** Merges, cleans and checks only the fields that are touched, and returns what really differs. */
  updateSource(given: Data = {}, { dryRun = false, recursive = true }: UpdateOptions = {}): Data {
    const changes = this._migrateChanges(expandObject(given));
    for (const [path, change] of Object.entries(flattenObject(changes))) {
      if (recursive && path.endsWith(".type")) this._checkVariant(path, change);
    }
    const before = pick(this._source, Object.keys(changes));
    const after = patch(
      deepClone(before),
      recursive ? changes : mapValues(changes, (value) => new ForcedReplacement(value)),
    );
    const holder = { ...this._source, ...after };
    for (const key of Object.keys(changes)) {
      const field = this.schema.get(key);
      const place = { path: `${this._class.name}.${key}`, holder };
      if (!field) console.error(`Cleaning dropped ${place.path}, which is not in the schema.`);
      holder[key] = after[key] = field?.clean(after[key], place);
      field?.check(after[key], place);
    }
    for (const [path, change] of Object.entries(flattenObject(changes))) {
      if (change instanceof ForcedDeletion && getProperty(after, path) !== undefined)
        invalid(path, "is required and may not be deleted");
    }
    this._class.validateJoint(holder);
    const diff = difference(before, after);
    if (!dryRun) {
      patch(this._source, diff);
      this.reset();
    }
    return diff;
  }

  toObject(source = true): Data {
    return (source ? deepClone(this._source) : this.schema.toObject(this)) as Data;
  }

  toJSON(): Data {
    return this.toObject();
  }

  clone(changes: Data = {}, context: ModelContext = {}): this {
    return new this._class(patch(this.toObject(), expandObject(changes)), { parent: this.parent, ...context }) as this;
  }
}

/** The `system` of a document. */
export class TypeDataModel extends DataModel {
  static override get schema(): SchemaField {
    return Object.assign(super.schema, { name: "system" });
  }

  prepareBaseData(): void {}

  prepareDerivedData(): void {}

  _preCreate(_data: Data, _options: Data, _user: unknown): Promise<unknown> {
    return Promise.resolve();
  }

  _preUpdate(_changes: Data, _options: Data, _user: unknown): Promise<unknown> {
    return Promise.resolve();
  }

  _preDelete(_options: Data, _user: unknown): Promise<unknown> {
    return Promise.resolve();
  }

  _onCreate(_data: Data, _options: Data, _userId: string): void {}

  _onUpdate(_changed: Data, _options: Data, _userId: string): void {}

  _onDelete(_options: Data, _userId: string): void {}
}
