export { DataField } from "./field.ts";
export {
  ArrayField,
  EmbeddedDataField,
  SchemaField,
  SetField,
  TypedObjectField,
  TypedSchemaField,
} from "./nested-fields.ts";
export {
  AnyField,
  BooleanField,
  ColorField,
  DocumentIdField,
  DocumentUUIDField,
  FilePathField,
  HTMLField,
  NumberField,
  ObjectField,
  StringField,
} from "./value-fields.ts";
