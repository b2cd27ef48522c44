// How long the command takes to start, against a bare Node.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { paint } from '@difftool/testkit/images';
import { cachedFolder, difftoolCommand, medians, printTable, seconds, timeCommand } from './support/index.ts';

const folder = await cachedFolder('startup', (into) => {
  writeFileSync(path.join(into, 'empty.js'), '');
  writeFileSync(path.join(into, 'a.png'), paint(64, 64));
  writeFileSync(path.join(into, 'b.png'), paint(64, 64, [{ x: 8, y: 8, width: 8, height: 8, colour: [0, 0, 0] }]));
});
const [empty, a, b] = ['empty.js', 'a.png', 'b.png'].map((name) => path.join(folder, name)) as [string, string, string];

const { node, ...ours } = await medians(
  {
    node: () => timeCommand([process.execPath, empty]),
    '--version': () => timeCommand(difftoolCommand('--version')),
    '--help': () => timeCommand(difftoolCommand('--help')),
    'One pair of 64 x 64 images': () => timeCommand(difftoolCommand(a, b)),
  },
  21,
);

printTable(
  Object.entries(ours).map(([work, timing]) => ({
    work,
    ours: seconds(timing.seconds),
    against: `Node ${seconds(node.seconds)}`,
    value: timing.seconds / node.seconds,
    ...(work.startsWith('--') && { atMost: 2 }),
  })),
);
