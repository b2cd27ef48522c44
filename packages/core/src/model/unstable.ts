import * as z from 'zod';

export const ASPECTS = ['text', 'image', 'style', 'name', 'children', 'order'] as const;

export type Aspect = (typeof ASPECTS)[number];

const index = z.int().min(0);

/** An element that differs between two loads of one page. It needs the first load's snapshot. */
const unstableElement = z.object({
  /** An index in that snapshot's `nodes`. */
  node: index,
  /** The snapshot is that of what the page's scrollers hide. */
  inScroller: z.boolean().optional(),
  varies: z.array(z.enum(ASPECTS)),
  /** Its width and height in the second load. */
  otherSize: z.tuple([z.number(), z.number()]),
  /** Where the parts of its text that do not vary start and end. */
  steadyText: z.array(z.tuple([index, index])).default([]),
  /** Where its children vary, those that did not. */
  steadyChildren: z.array(index),
});

export type UnstableElement = z.infer<typeof unstableElement>;

/** Empty for a list that is damaged: nothing is then ignored. */
export const parseUnstable = (value: unknown): UnstableElement[] =>
  z.array(unstableElement).safeParse(value).data ?? [];
