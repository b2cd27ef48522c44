export const posts = [
  { title: 'Above the clouds', image: '/images/ridge.svg', minutes: 6, summary: 'Three days on the high route.' },
  { title: 'Under old trees', image: '/images/forest.svg', minutes: 4, summary: 'What a forest sounds like at dawn.' },
  { title: 'Across the sand', image: '/images/dunes.svg', minutes: 9, summary: 'Finding the way with no path.' },
];

export const plans = [
  { name: 'Reader', issues: 'Monthly', price: 0 },
  { name: 'Supporter', issues: 'Weekly', price: 6 },
  { name: 'Patron', issues: 'Weekly and print', price: 14 },
  { name: 'Library', issues: 'Ten copies', price: 40 },
];
