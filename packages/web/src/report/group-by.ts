export type Group<Item> = [first: Item, ...others: Item[]];

/** Keeps the order, so a group stands where its first item did. */
export function groupBy<Item, Key>(items: Item[], keyOf: (item: Item, index: number) => Key): Map<Key, Group<Item>> {
  const groups = new Map<Key, Group<Item>>();
  items.forEach((item, index) => {
    const key = keyOf(item, index);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  });
  return groups;
}
