// A site whose every route takes in one input of each kind, and a way to edit any one of them.
import { readFileSync } from 'node:fs';
import { serve } from '@difftool/testkit';
import { svg } from '@difftool/testkit/site-pairs';

const font = (name) => readFileSync(`/usr/share/fonts/truetype/liberation/Liberation${name}-Regular.ttf`);
const FONTS = [font('Serif'), font('Mono')];
const TYPES = {
  css: 'text/css',
  js: 'text/javascript',
  json: 'application/json',
  svg: 'image/svg+xml',
  ttf: 'font/ttf',
};

export const INPUTS = [
  'html',
  'css',
  'import',
  'script',
  'chunk',
  'font',
  'image',
  'background',
  'frame',
  'data',
  'data-header',
  'page-header',
  'cookie',
  'redirect',
  'status',
];

/** `version(input)` is 0 or 1. */
function filesOf(version) {
  const colour = (input) => ['navy', 'red'][version(input)];
  const word = (input) => `The ${input} says ${['one thing', 'quite another'][version(input)]}`;
  const policy = ["object-src 'none'", "img-src 'none'"][version('page-header')];
  return {
    '': {
      status: [200, 500][version('status')],
      headers: { 'content-security-policy': policy, 'set-cookie': `theme=${['light', 'dark'][version('cookie')]}` },
      body: `<!doctype html><meta charset="utf-8"><link rel="stylesheet" href="site.css">
        <h1>${word('html')}</h1><h2>A heading</h2><h3>A smaller heading</h3><aside></aside>
        <img src="picture.svg"><img src="picture.svg"><img src="moved.svg"><iframe src="frame"></iframe><script type="module" src="main.js"></script>`,
    },
    frame: { body: `<p>${word('frame')}</p>` },
    'site.css': {
      body: `@import 'more.css'; @font-face { font-family: Own; src: url(own.ttf) } h1 { font-family: Own }
        h2 { color: ${colour('css')} } aside { height: 100px; background: url(background.svg) }`,
    },
    'more.css': { body: `h3 { color: ${colour('import')} }` },
    'own.ttf': { body: FONTS[version('font')] },
    'picture.svg': { body: svg(colour('image')) },
    'background.svg': { body: svg(colour('background')) },
    'moved.svg': { status: 302, headers: { location: `${colour('redirect')}.svg` } },
    'navy.svg': { body: svg('navy') },
    'red.svg': { body: svg('red') },
    'main.js': {
      body: `const show = (text) => document.body.append(Object.assign(document.createElement('p'), { textContent: text }));
        show('${word('script')}');
        show(document.cookie);
        show((await import('./chunk.js')).default);
        const answer = await fetch('data.json');
        show(await answer.json());
        show(answer.headers.get('x-total'));`,
    },
    'chunk.js': { body: `export default '${word('chunk')}';` },
    'data.json': { headers: { 'x-total': word('data-header') }, body: JSON.stringify(word('data')) },
  };
}

/** `edits` holds the input that is edited, by the route. Every file claims that it never changes. */
export async function serveEditable(edits) {
  return serve({
    '*': (request, response) => {
      const [, route, name] = /^(\/[^/]*\/)([^?]*)/.exec(request.url) ?? [];
      const {
        status = 200,
        headers,
        body,
      } = filesOf((input) => Number(edits[route] === input))[name] ?? { status: 404 };
      const type = TYPES[name?.split('.')[1]] ?? 'text/html';
      const cached = { 'cache-control': 'max-age=31536000, immutable', etag: '"the-same"' };
      response.writeHead(status, { 'content-type': type, ...cached, ...headers }).end(body);
    },
  });
}
