// The kinds of value that options take. Each reads text (flags, environment, Action inputs) and JSON alike.
import * as z from 'zod';
import { messageOf } from './errors.ts';

/** A reader returns the value, or undefined for what it cannot read. */
export function readWith<Input, Output>(
  input: z.ZodType<Input, Input>,
  accepted: string | ((value: Input) => string),
  read: (value: Input) => Output | undefined,
): z.ZodType<Output, Input> {
  return input.transform((value, context) => {
    const result = read(value);
    if (result !== undefined) return result;
    context.addIssue({ code: 'custom', message: typeof accepted === 'string' ? accepted : accepted(value) });
    return z.NEVER;
  });
}

const numberOrText = (accepted: string): z.ZodType<number | string, number | string> =>
  z.union([z.number(), z.string()], accepted);

const DECIMAL = /^(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;

function toNumber(value: number | string): number {
  if (typeof value === 'number') return value;
  return DECIMAL.test(value.trim()) ? Number(value) : Number.NaN;
}

const within = (value: number, min: number, max: number): number | undefined =>
  value >= min && value <= max ? value : undefined;

// Dividing by 100 would turn 0.07% into 0.0007000000000000001.
const fromPercent = (percent: number): number => Number((percent / 100).toPrecision(15));

function numeric(
  accepted: string,
  read: (value: number | string) => number | undefined,
): z.ZodType<number, number | string> {
  const explain = (value: number | string): string =>
    /\d,\d/.test(String(value)) ? `Use a decimal point, not a comma. ${accepted}` : accepted;
  return readWith(numberOrText(accepted), explain, read);
}

const NAMED_RATIOS = new Map([
  ['strict', 0.0001],
  ['default', 0.001],
  ['loose', 0.01],
]);

export const ratio = numeric(
  'Write a fraction from 0 to 1 such as 0.005, a percentage such as 0.5%, or strict, default or loose.',
  (value) => {
    const written = String(value).trim().toLowerCase();
    const fraction = written.endsWith('%') ? fromPercent(toNumber(written.slice(0, -1))) : toNumber(value);
    return NAMED_RATIOS.get(written) ?? within(fraction, 0, 1);
  },
);

/** Read in percent, kept as a fraction. */
export const percent = numeric('Write a percentage from 0 to 100, such as 0.5.', (value) =>
  within(fromPercent(toNumber(String(value).trim().replace(/%$/, ''))), 0, 1),
);

export const decimal = (min: number, max: number): z.ZodType<number, number | string> =>
  numeric(`Write a number from ${min} to ${max}.`, (value) => within(toNumber(value), min, max));

export const integer = (min: number, max: number): z.ZodType<number, number | string> =>
  numeric(`Write a whole number from ${min} to ${max}.`, (value) =>
    Number.isInteger(toNumber(value)) ? within(toNumber(value), min, max) : undefined,
  );

export function toBoolean(value: boolean | string): boolean | undefined {
  const written = String(value).trim().toLowerCase();
  return written === 'true' || written === 'false' ? written === 'true' : undefined;
}

export const booleanOrText = (accepted: string): z.ZodType<boolean | string, boolean | string> =>
  z.union([z.boolean(), z.string()], accepted);

export const boolean = readWith(booleanOrText('Write true or false.'), 'Write true or false.', toBoolean);

export const text = z.string('Write text, in quotes.').trim().min(1, 'It cannot be empty.');

export function oneOf<const Choice extends string>(...choices: Choice[]): z.ZodType<Choice, string> {
  const accepted = `Write one of: ${choices.join(', ')}.`;
  return readWith(z.string(accepted), accepted, (value) =>
    choices.find((choice) => choice.toLowerCase() === value.trim().toLowerCase()),
  ).meta({ examples: choices });
}

export const lines = (value: string): string[] =>
  value
    .split(/\r\n?|\n/)
    .map((line) => line.trim())
    .filter(Boolean);

/** Reshapes what was written before `schema` checks it; `Input`, and for the JSON Schema `otherTypes`, say what else callers may write. */
export function reshaped<Output, Input>(
  reshape: (value: unknown) => unknown,
  schema: z.ZodType<Output>,
  otherTypes = ['string'],
): z.ZodType<Output, Input> {
  return z
    .preprocess((value: Input, context) => {
      try {
        return reshape(value);
      } catch (error) {
        context.addIssue({ code: 'custom', message: messageOf(error) });
        return z.NEVER;
      }
    }, schema)
    .meta({ otherTypes });
}

const LONGEST_LIST = 200_000;

function bounded(entries: unknown[]): unknown[] {
  if (entries.length <= LONGEST_LIST) return entries;
  throw new RangeError(`It has more than the limit of ${LONGEST_LIST} entries.`);
}

/** An option that repeats: one value, an array, or text with a value on each line. */
export function list<Output, Input>(
  item: z.ZodType<Output, Input>,
  split: (value: string) => unknown[] = lines,
): z.ZodType<Output[], Input | string | readonly Input[]> {
  const flatten = (value: unknown): unknown[] =>
    bounded(bounded([value].flat()).flatMap((entry) => (typeof entry === 'string' ? split(entry) : [entry])));
  return reshaped<Output[], Input | string | readonly Input[]>(flatten, z.array(item));
}

/** For values that never hold a comma themselves. */
export const linesOrCommas = (value: string): string[] => lines(value.replaceAll(',', '\n'));
