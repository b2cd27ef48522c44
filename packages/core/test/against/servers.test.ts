import { expect, test } from 'vitest';
import { writeFiles } from '@difftool/testkit';
import { projectOf, SMALL } from './project.ts';

const SERVER = `
const fs = require('node:fs');
fs.appendFileSync(process.env.BUILD_LOG, process.pid + '\\n');
process.on('SIGTERM', () => {});
require('node:http').createServer((request, response) => {
  if (request.url === '/slow') return;
  if (request.url !== '/' && request.url !== '/about') return response.writeHead(404).end();
  response.setHeader('content-type', 'text/html');
  response.end(request.url === '/' ? '<h1>Home</h1><a href="/about">About</a>' : fs.readFileSync('about.html'));
}).listen(process.env.PORT, '127.0.0.1');
`;

const APP = {
  'package.json': JSON.stringify({ scripts: { start: 'node server.js' } }),
  'server.js': SERVER,
  'about.html': '<h1>About</h1>',
};

function isRunning(pid) {
  try {
    return process.kill(Number(pid), 0);
  } catch {
    return false;
  }
}

test('an app with a start script is served, its links are followed, and its servers end with the run', async () => {
  const { root, run, logged } = projectOf(APP);
  writeFiles(root, { 'about.html': '<h1 style="background:red">About</h1>' });

  const { summary } = await run();

  expect(summary.routes.map(({ route, verdict }) => `${route} ${verdict}`)).toEqual(['/ pass', '/about fail']);
  expect(logged()).toHaveLength(2);
  await expect.poll(() => logged().filter(isRunning), { timeout: 5000 }).toEqual([]);
});

test.each(['SIGINT', 'SIGKILL'])('%s leaves no server running, even one that ignores SIGTERM', async (signal) => {
  const { start, logged } = projectOf({ ...APP, 'package.json': '{}' });
  const { child, result } = start([...SMALL, '--start', 'node server.js; true', '--routes', '/slow']);
  await expect.poll(() => logged().filter(isRunning), { timeout: 60_000 }).toHaveLength(2);

  child.kill(signal);
  await result;

  await expect.poll(() => logged().filter(isRunning), { timeout: 10_000 }).toEqual([]);
});

test.each([
  ['echo no database; exit 4', /ended with exit code 4 before it answered\. Its output ends:\n {2}no database\n/],
  ['sleep 60', /did not answer on port \d+ within 1 s\. It printed nothing\.\nGive --start/],
])('the server "%s" breaks the run with its cause', async (command, message) => {
  const { code, stderr } = await projectOf({ 'a.txt': '' }).run(['--start', command, '--wait', '1']);

  expect(stderr).toMatch(message);
  expect(code).toBe(2);
});
