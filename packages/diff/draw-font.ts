// Draws font.png, the letters of review.png's labels, from an installed DejaVu Sans Mono.
// Usage: node packages/diff/draw-font.ts PATH_TO_CHROMIUM
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { GLYPH, GLYPHS } from './src/node/review/canvas.ts';

const browser = await chromium.launch({ executablePath: process.argv[2], args: ['--disable-lcd-text'] });
const page = await browser.newPage({ viewport: { width: GLYPH.width * GLYPHS.length, height: GLYPH.height } });
const style = `display:flex;margin:0;background:#000;color:#fff;font:bold 20px/${GLYPH.height}px 'DejaVu Sans Mono'`;
const letters = Array.from(
  GLYPHS,
  (glyph) => `<div style="flex:none;width:${GLYPH.width}px">&#${glyph.charCodeAt(0)};</div>`,
);
await page.setContent(`<body style="${style}">${letters.join('')}`);
await page.screenshot({ path: fileURLToPath(new URL('src/node/review/font.png', import.meta.url)) });
await browser.close();
