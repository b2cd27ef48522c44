import * as z from 'zod';
import { integer, text } from '../util/values.ts';

/** An answer that is given in place of the server's. */
export const mock = z
  .strictObject(
    {
      url: text,
      method: text.optional(),
      json: z.json().optional(),
      /** Relative to the working directory, and inside it. */
      file: text.optional(),
      body: z.string().optional(),
      status: integer(200, 599).optional(),
      contentType: text.optional(),
    },
    'Write a mock such as {"url": "/api/orders", "json": []}.',
  )
  .refine(
    ({ json, file, body }) => [json, file, body].filter((answer) => answer !== undefined).length <= 1,
    'A mock has only one of "json", "file" and "body".',
  );

export type Mock = z.output<typeof mock>;
