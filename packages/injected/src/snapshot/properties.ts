/** The CSS properties that a snapshot records. Stored snapshots leave out initial values, so these must not change. */
export interface Property {
  initial: string;
  inherited: boolean;
  /** Whether it can move or resize boxes. */
  layout: boolean;
  /** What it paints by itself: the element's `box`, all its `content`, the `text` in it, or `nothing`. */
  paints: 'box' | 'content' | 'text' | 'nothing';
}

export const SIDES = ['top', 'right', 'bottom', 'left'];
const CORNERS = ['top-left', 'top-right', 'bottom-right', 'bottom-left'];

/** Each shorthand's longhands, in the order that its values are written. */
export const SHORTHANDS: Record<string, string[]> = {
  margin: SIDES.map((side) => `margin-${side}`),
  padding: SIDES.map((side) => `padding-${side}`),
  'border-width': SIDES.map((side) => `border-${side}-width`),
  'border-style': SIDES.map((side) => `border-${side}-style`),
  'border-color': SIDES.map((side) => `border-${side}-color`),
  'border-radius': CORNERS.map((corner) => `border-${corner}-radius`),
  gap: ['row-gap', 'column-gap'],
  overflow: ['overflow-x', 'overflow-y'],
};

/** Names by initial value, separated by spaces. A shorthand stands for its longhands. */
function define(traits: Omit<Property, 'initial'>, byInitial: Record<string, string>): [string, Property][] {
  return Object.entries(byInitial).flatMap(([initial, names]) =>
    names
      .split(/\s+/)
      .flatMap((name) => SHORTHANDS[name] ?? name)
      .map((name): [string, Property] => [name, { initial, ...traits }]),
  );
}

export const PROPERTIES: ReadonlyMap<string, Property> = new Map([
  ...define(
    { inherited: false, layout: true, paints: 'nothing' },
    {
      '0px': 'margin padding',
      auto: `width height min-width min-height top right bottom left flex-basis align-self justify-self aspect-ratio
        grid-column-start grid-column-end grid-row-start grid-row-end grid-auto-rows grid-auto-columns column-count
        column-width table-layout`,
      none: `max-width max-height float clear grid-template-columns grid-template-rows grid-template-areas
        -webkit-line-clamp`,
      normal: 'gap justify-content align-items align-content justify-items',
      inline: 'display',
      static: 'position',
      'content-box': 'box-sizing',
      baseline: 'vertical-align',
      row: 'flex-direction grid-auto-flow',
      nowrap: 'flex-wrap',
      0: 'flex-grow order',
      1: 'flex-shrink zoom',
    },
  ),
  ...define(
    { inherited: true, layout: true, paints: 'nothing' },
    {
      normal: 'line-height word-break overflow-wrap',
      start: 'text-align',
      '0px': 'text-indent border-spacing',
      collapse: 'white-space-collapse',
      wrap: 'text-wrap-mode',
      auto: 'text-wrap-style',
      manual: 'hyphens',
      ltr: 'direction',
      'horizontal-tb': 'writing-mode',
      separate: 'border-collapse',
      outside: 'list-style-position',
    },
  ),
  ...define(
    { inherited: true, layout: true, paints: 'text' },
    {
      '"Times New Roman"': 'font-family',
      '16px': 'font-size',
      400: 'font-weight',
      '100%': 'font-stretch',
      '0px': 'word-spacing',
      normal: `font-style font-variant-caps font-variant-numeric font-variant-ligatures font-feature-settings
        font-variation-settings letter-spacing`,
      none: 'text-transform',
    },
  ),
  ...define(
    { inherited: true, layout: false, paints: 'text' },
    {
      'rgb(0, 0, 0)': 'color fill',
      currentcolor: '-webkit-text-fill-color',
      none: 'text-shadow stroke list-style-image',
      '1px': 'stroke-width',
      disc: 'list-style-type',
      auto: 'accent-color text-underline-offset',
      normal: 'color-scheme',
    },
  ),
  ...define({ inherited: true, layout: false, paints: 'content' }, { visible: 'visibility' }),
  ...define(
    { inherited: false, layout: true, paints: 'box' },
    { '0px': 'border-width', none: 'border-style appearance', normal: 'content' },
  ),
  ...define(
    { inherited: false, layout: false, paints: 'box' },
    {
      'rgba(0, 0, 0, 0)': 'background-color',
      currentcolor: 'border-color outline-color',
      none: 'background-image box-shadow outline-style border-image-source backdrop-filter',
      '0px': 'border-radius outline-width outline-offset',
      '0%': 'background-position-x background-position-y',
      auto: 'background-size',
      repeat: 'background-repeat',
      scroll: 'background-attachment',
      'border-box': 'background-clip',
      normal: 'background-blend-mode',
      fill: 'object-fit',
      '50% 50%': 'object-position',
    },
  ),
  ...define(
    { inherited: false, layout: false, paints: 'content' },
    {
      1: 'opacity',
      none: 'filter clip-path mask-image text-decoration-line',
      auto: 'z-index text-decoration-thickness',
      normal: 'mix-blend-mode',
      visible: 'overflow',
      clip: 'text-overflow',
      currentcolor: 'text-decoration-color',
      solid: 'text-decoration-style',
    },
  ),
  ...define({ inherited: false, layout: true, paints: 'content' }, { none: 'transform translate rotate scale' }),
]);

/** What the browser's own style sheet sets on some elements, so it is read even where no rule of the page names it. */
export const SET_BY_BROWSER = [
  'color background-color font-family font-size font-weight font-style text-align text-decoration-line',
  'white-space-collapse list-style-type margin-top margin-bottom padding-left border-top-style',
].flatMap((names) => names.split(' '));
