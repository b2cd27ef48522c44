// Checks for what comes back from disk. The format is that of the page code, which writes it.
import { MAX_DEPTH, type Snapshot } from '@difftool/injected';
import * as z from 'zod';

const index = z.int().min(0);
// A key such as `constructor` would be found on the other side's object too.
const ownKey = z.string().refine((key) => !(key in {}));
const strings = z.record(ownKey, z.string());
const rect = z.tuple([z.number(), z.number(), z.number(), z.number()]);

const snapshotSchema = z.object({
  version: z.literal(1),
  scale: z.number().positive(),
  height: z.number(),
  nodes: z
    .array(
      z.object({
        parent: z.int().min(-1),
        tag: z.string(),
        style: index,
        box: rect.optional(),
        id: z.string().optional(),
        classes: z.string().optional(),
        text: z.string().optional(),
        lines: z.array(rect).optional(),
        role: z.string().optional(),
        caption: z.string().optional(),
        inactive: z.literal(true).optional(),
        invisible: z.literal(true).optional(),
        image: z.string().optional(),
        natural: z.string().optional(),
        attributes: strings.optional(),
        label: z.tuple([z.string(), z.string()]).optional(),
        component: z.object({ name: z.string().nullable(), file: z.string().nullable() }).optional(),
        unrecorded: z.literal(true).optional(),
        host: z.literal(true).optional(),
      }),
    )
    .min(1),
  styles: z.array(z.object({ rules: z.array(index), values: strings })),
  rules: z.array(
    z.object({
      selector: z.string(),
      source: z.string(),
      declarations: strings,
      important: z.array(z.string()).optional(),
    }),
  ),
  page: z
    .object({
      left: z.number(),
      width: z.number(),
      scrollWidth: z.number(),
      loadedFonts: z.array(z.string()),
      failedFonts: z.array(z.string()),
      failedBackgrounds: z.array(z.string()),
    })
    .optional(),
}) satisfies z.ZodType<Snapshot>;

function referencesHold({ nodes, styles, rules }: Snapshot): boolean {
  const depths: number[] = [];
  for (const { parent, style } of nodes) {
    const depth = depths.length === 0 && parent === -1 ? 0 : (depths[parent] ?? Infinity) + 1;
    if (depth > MAX_DEPTH || style >= styles.length) return false;
    depths.push(depth);
  }
  return styles.every((style) => style.rules.every((rule) => rule < rules.length));
}

/** Null for a snapshot that is damaged or from a later release: its shot is then compared without causes. */
export function parseSnapshot(value: unknown): Snapshot | null {
  const { data } = snapshotSchema.safeParse(value);
  return data && referencesHold(data) ? data : null;
}
