export default function (eleventy) {
  eleventy.addPassthroughCopy('src/css');
  eleventy.addGlobalData('layout', 'page.njk');
  return { dir: { input: 'src' } };
}
