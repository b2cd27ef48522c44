export const products = [
  { id: 1, name: 'Ridge tent', price: 349, image: '/images/ridge.svg', blurb: 'Sleeps two in any weather.' },
  { id: 2, name: 'Forest pack', price: 129, image: '/images/forest.svg', blurb: 'Forty litres, with a rain cover.' },
  { id: 3, name: 'Dune boots', price: 189, image: '/images/dunes.svg', blurb: 'Light enough for long days.' },
];

export const orders = [
  { id: 'A-1041', item: 'Ridge tent', status: 'Shipped', total: 349 },
  { id: 'A-1042', item: 'Camp stove', status: 'Pending', total: 64 },
  { id: 'A-1043', item: 'Dune boots', status: 'Shipped', total: 189 },
  { id: 'A-1044', item: 'Head torch', status: 'Returned', total: 32 },
  { id: 'A-1045', item: 'Forest pack', status: 'Pending', total: 129 },
];

export const sales = [12, 19, 14, 26, 22, 31];
