import type { JsonSchema } from "../api/resources/openapi";

export type Schemas = Record<string, JsonSchema>;

export interface Field {
  name: string;
  shape: JsonSchema;
  required: boolean;
}

/** A schema may refer to itself, so whatever follows references stops at this depth. */
const MAX_DEPTH = 8;

export const schemaName = (reference: string) => reference.slice(reference.lastIndexOf("/") + 1);

/** The shape behind a reference, and behind "this or null". */
export function resolve(shape: JsonSchema, schemas: Schemas): JsonSchema {
  const others = shape.oneOf?.filter(({ type }) => type !== "null");
  const inner = others?.length === 1 ? (others[0] ?? shape) : shape;
  return inner.$ref ? (schemas[schemaName(inner.$ref)] ?? {}) : inner;
}

/** An object's fields, inherited ones too, with the required ones first. */
export function fieldsOf(shape: JsonSchema, schemas: Schemas, depth = 0): Field[] {
  if (depth > MAX_DEPTH) return [];
  const { properties = {}, required = [], allOf = [] } = resolve(shape, schemas);
  const own = Object.entries(properties).map(([name, shape]) => ({
    name,
    shape,
    required: required.includes(name),
  }));
  const inherited = allOf.flatMap((part) => fieldsOf(part, schemas, depth + 1));
  return [...inherited, ...own].sort((a, b) => Number(b.required) - Number(a.required));
}

/** A minimal valid value for a schema: the document's own example, or else a placeholder. */
export function sampleOf(given: JsonSchema, schemas: Schemas, name = "", depth = 0): unknown {
  const shape = resolve(given, schemas);
  const stated = shape.example ?? shape.examples?.[0] ?? shape.enum?.[0];
  if (stated !== undefined || depth > MAX_DEPTH) return stated;
  switch ([shape.type].flat()[0]) {
    case "string":
      return name.toUpperCase();
    case "integer":
    case "number":
      return shape.minimum ?? 0;
    case "boolean":
      return true;
    case "array":
      return [sampleOf(shape.items ?? {}, schemas, name, depth + 1)];
  }
  const fields = fieldsOf(shape, schemas);
  const required = fields.filter((field) => field.required);
  return Object.fromEntries(
    (required.length > 0 ? required : fields.slice(0, 1)).map((field) => [
      field.name,
      sampleOf(field.shape, schemas, field.name, depth + 1),
    ]),
  );
}
