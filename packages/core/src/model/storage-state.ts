// Loose, because Playwright adds to the format and is given the file whole.
import * as z from 'zod';

export const storageStateSchema = z
  .looseObject({
    cookies: z
      .array(
        z.object({
          name: z.string(),
          value: z.string(),
          domain: z.string().min(1),
          path: z.string().default('/'),
          expires: z.number().default(-1),
          httpOnly: z.boolean().default(false),
          secure: z.boolean().default(false),
          sameSite: z.enum(['Strict', 'Lax', 'None']).default('Lax'),
          partitionKey: z.string().optional(),
        }),
      )
      .optional(),
    origins: z
      .array(
        z.looseObject({
          origin: z.url(),
          localStorage: z.array(z.object({ name: z.string(), value: z.string() })).default([]),
        }),
      )
      .optional(),
  })
  .refine(({ cookies, origins }) => cookies ?? origins)
  .transform((state) => ({ ...state, cookies: state.cookies ?? [], origins: state.origins ?? [] }));

export type StorageState = Required<Pick<z.output<typeof storageStateSchema>, 'cookies' | 'origins'>>;
