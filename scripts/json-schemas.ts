import * as z from 'zod';
import { FLAGS, optionsSchema, summarySchema } from '../packages/core/src/internal.ts';

type Schema = z.core.JSONSchema.BaseSchema;

/** A value that is reshaped before it is checked may be written in further forms, such as one text for a list. */
function withOtherTypes(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || !('otherTypes' in value)) return value;
  const { otherTypes, description, default: fallback, ...canonical } = value as Schema & { otherTypes: string[] };
  return { description, default: fallback, anyOf: [canonical, ...otherTypes.map((type) => ({ type }))] };
}

function configSchema(): Schema {
  const schema = z.toJSONSchema(optionsSchema, { io: 'input' });
  for (const [name, { description }] of Object.entries(FLAGS))
    Object.assign(schema.properties?.[name] ?? {}, { description });
  return { ...schema, title: 'difftool config', patternProperties: { '^[$_]': {} } };
}

/** The text of each JSON Schema, by file name. */
export const jsonSchemas = (): Record<string, string> => ({
  'config.json': JSON.stringify(configSchema(), withOtherTypes, 2),
  // As input, so that a later release may add fields.
  'summary.json': JSON.stringify(
    { ...z.toJSONSchema(summarySchema, { io: 'input' }), title: 'difftool summary' },
    null,
    2,
  ),
});
