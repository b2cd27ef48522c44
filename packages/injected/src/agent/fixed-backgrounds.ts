import { splitCssList } from '../css-list.ts';
import { override, type Pseudo } from './overrides.ts';

/**
 * The browser paints a background with `background-attachment: fixed` only on the screen, so this ties it to its
 * element. On one taller than the screen it is repeated: stretched, all of it would change with the element's height.
 */
export function unfixBackground(element: HTMLElement, pseudo: Pseudo): void {
  const style = getComputedStyle(element, pseudo);
  const root = document.documentElement;
  const PERCENTAGE = /(-?[\d.]+)%/g;

  function paintsCanvas(): boolean {
    if (pseudo || (element !== root && element !== document.body)) return false;
    const { backgroundImage, backgroundColor } = getComputedStyle(root);
    return element === root || (backgroundImage === 'none' && backgroundColor === 'rgba(0, 0, 0, 0)');
  }

  function sizeOnScreen(size: string, image: string): string {
    const screen = `${innerHeight}px`;
    const isPicture = /url\(/.test(image);
    // A picture's proportions are not known here, so it is fitted to the screen's longer side.
    if (size === 'cover' && isPicture && innerWidth > innerHeight) return '100% auto';
    if (size === 'cover' || size === 'contain') return `auto ${screen}`;
    const [width, height = 'auto'] = splitCssList(size, ' ');
    if (height === 'auto' && !isPicture) return `${width} ${screen}`;
    return `${width} ${height.replace(PERCENTAGE, (_, share) => `${(share * innerHeight) / 100}px`)}`;
  }

  const isCanvas = paintsCanvas();
  const { top, bottom } = element.getBoundingClientRect();
  if (!isCanvas && (style.position === 'fixed' || (top >= 0 && bottom <= innerHeight))) return;
  const height = pseudo ? parseFloat(style.height) : (isCanvas ? root : element).getBoundingClientRect().height;
  if (!isCanvas && !(height > innerHeight))
    return void override(element, { 'background-attachment': 'scroll' }, pseudo);

  const images = splitCssList(style.backgroundImage, ',');
  const ofLayer = (name: string, layer: number): string => {
    const values = splitCssList(style.getPropertyValue(name), ',');
    return values[layer % values.length] ?? '';
  };
  const changes: Record<string, (value: string, layer: number) => string> = {
    'background-attachment': () => 'scroll',
    'background-size': (size, layer) => sizeOnScreen(size, images[layer] ?? ''),
    'background-position-y': (position) =>
      position.replace(PERCENTAGE, (whole, share) => `calc(${whole} - ${(share * (height - innerHeight)) / 100}px)`),
    'background-repeat': (repeat, layer) =>
      /^(no-repeat|repeat-y)/.test(repeat) && ofLayer('background-size', layer) !== 'cover' ? 'repeat-y' : 'repeat',
  };
  const styles = Object.entries(changes).map(([name, change]) => {
    const values = images.map((_, layer) =>
      ofLayer('background-attachment', layer) === 'fixed' ? change(ofLayer(name, layer), layer) : ofLayer(name, layer),
    );
    return [name, values.join(', ')] as const;
  });
  override(element, Object.fromEntries(styles), pseudo);
}
