// With `font-display: optional` or `fallback`, whether a font is used depends on how fast it came.

const seen = new WeakSet<FontFace>();
const impatientFaces = (): FontFace[] =>
  [...document.fonts].filter((face) => /optional|fallback/.test(face.display) && !seen.has(face));

/** Has such fonts used however late they are. */
export function useLateFonts(): void {
  if (impatientFaces().length === 0) return;
  // It is too late for a face that has loaded. When a sheet with a face goes, the browser makes all the others anew.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('@font-face{font-family:difftool;src:local(difftool)}');
  document.adoptedStyleSheets.push(sheet);
  impatientFaces();
  document.adoptedStyleSheets.pop();
  for (const face of impatientFaces()) {
    seen.add(face);
    if (face.status === 'unloaded') face.display = 'swap';
  }
}
