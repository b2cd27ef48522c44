// Makes the edit that the page's address asks for, and tells the server what it did.
import { BREAKING } from './breaking.ts';
import { HARMLESS } from './harmless.ts';
import { dice, type Recipe } from './tools.ts';

const asked = new URLSearchParams(location.search);
const kind = asked.get('edit') ?? '';
const recipes: Record<string, Recipe> = { ...BREAKING, harmless: HARMLESS }[kind] ?? {};

function edit(): void {
  const shuffled = Object.entries(recipes)
    .map((entry) => ({ entry, place: dice.roll() }))
    .sort((a, b) => a.place - b.place);
  for (const [recipe, make] of shuffled.map(({ entry }) => entry)) {
    const target = make();
    if (!target) continue;
    const words = target.textContent.replaceAll(/\s+/g, ' ').trim().slice(0, 40);
    const made = { route: location.pathname + location.search, kind, recipe, target: `${target.localName} "${words}"` };
    return void fetch(`/edit-made?${new URLSearchParams(made)}`);
  }
}

if (asked.has('dialog')) document.querySelector<HTMLElement>('#open-dialog')?.click();
setTimeout(edit, 600);
