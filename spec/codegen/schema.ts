/** The part of JSON Schema that the emitters use. */
export interface Schema {
  $id?: string;
  $ref?: string;
  $defs?: Record<string, Schema>;
  type?: string;
  description?: string;
  default?: unknown;
  examples?: unknown[];
  const?: unknown;
  enum?: unknown[];
  format?: string;
  pattern?: string;
  minimum?: number;
  maximum?: number;
  minLength?: number;
  maxLength?: number;
  minItems?: number;
  maxItems?: number;
  required?: string[];
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  unevaluatedProperties?: Schema;
  items?: Schema;
  oneOf?: Schema[];
  anyOf?: Schema[];
  discriminator?: { propertyName: string; mapping?: unknown };
}

/** Copies a schema, and lets `edit` change each subschema of the copy. */
export function rewrite(schema: Schema, edit: (node: Schema) => void): Schema {
  const visit = (node: Schema): void => {
    edit(node);
    const children = [
      ...Object.values(node.$defs ?? {}),
      ...Object.values(node.properties ?? {}),
      ...(node.oneOf ?? []),
      ...(node.anyOf ?? []),
      node.items,
      node.additionalProperties,
    ];
    for (const child of children) if (typeof child === 'object') visit(child);
  };
  const copy = structuredClone(schema);
  visit(copy);
  return copy;
}

/** The two keywords mean the same in this spec, and most tools know only the older one. */
export function useAdditionalProperties(node: Schema): void {
  if (!node.unevaluatedProperties) return;
  node.additionalProperties = node.unevaluatedProperties;
  delete node.unevaluatedProperties;
}

export function forbidUnknownKeys(node: Schema): void {
  if (node.type === 'object') node.additionalProperties ??= false;
}

/** Makes a schema self-contained, which refers to the file of another. */
export function embed(schema: Schema, name: string, { $defs, description, oneOf }: Schema): Schema {
  const whole = { ...schema, $defs: { ...schema.$defs, ...$defs, [name]: { description, oneOf } } };
  return rewrite(whole, (node) => {
    if (node.$ref === `${name}.json`) node.$ref = `#/$defs/${name}`;
  });
}

export function refName(ref: string): string {
  return ref.slice(ref.lastIndexOf('/') + 1);
}
