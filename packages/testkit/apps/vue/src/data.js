export const trails = [
  { name: 'High ridge', km: 18, image: '/images/ridge.svg', note: 'Steep at first, then level for hours.' },
  { name: 'Old forest', km: 9, image: '/images/forest.svg', note: 'Shaded, with two streams to cross.' },
  { name: 'Red dunes', km: 12, image: '/images/dunes.svg', note: 'Start early and carry water.' },
];

export const events = [
  { day: 'Saturday', title: 'Sunrise walk', places: 12, fee: 5 },
  { day: 'Sunday', title: 'Map reading', places: 8, fee: 15 },
  { day: 'Tuesday', title: 'Path repair', places: 20, fee: 0 },
  { day: 'Thursday', title: 'First aid', places: 6, fee: 25 },
];
