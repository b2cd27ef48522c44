// The options of a call to `compare` or to a matcher. They come from the caller's code alone.
import { inspect } from 'node:util';
import * as z from 'zod';
import { UserError } from '../util/errors.ts';

const LONGEST_QUOTE = 120;

/** A value that a caller passed, as a message can quote it. */
export function describeValue(value: unknown): string {
  const written = inspect(value, { depth: 1, breakLength: Infinity, maxArrayLength: 5, compact: true });
  return written.length > LONGEST_QUOTE ? `${written.slice(0, LONGEST_QUOTE)}…` : written;
}

export const flag = z.boolean('Write true or false.');

/** Gives the reader of a function's options. It throws a `UserError` that says what was expected. */
export function callOptions<Fields extends z.ZodRawShape>(
  caller: string,
  fields: Fields,
): (given: unknown) => z.output<z.ZodObject<Fields>> {
  const schema = z.strictObject(fields);
  return (given = {}) => {
    const { data, error } = schema.safeParse(given);
    if (!error) return data;
    const issue = error.issues[0]!;
    const [key] = issue.path;
    if (typeof key === 'string') {
      const value = describeValue((given as Record<string, unknown>)[key]);
      throw new UserError(`${caller} cannot read its option "${key}": ${value}.`, issue.message);
    }
    throw new UserError(
      issue.code === 'unrecognized_keys'
        ? `${caller} has no option "${issue.keys[0]}".`
        : `${caller} expected its options as an object, and got ${describeValue(given)}.`,
      `Its options are ${Object.keys(fields).join(', ')}.`,
    );
  };
}
