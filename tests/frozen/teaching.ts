// Version 1 of practice links, stored progress and solo links. Add to this file; never change an entry.

/** Each question of a set: its screen, if it has one, and its right answers. */
export const SETS = {
  '1-243-1-lesson': [
    ['fish fish . | fish fish fish | . . . | fish fish fish | . . fish', '2'],
    ['fish fish fish | fish fish . | . . fish | . fish fish | . . .', '12'],
    ['fish fish fish | fish . fish | fish fish fish | . . . | . fish fish', '18'],
    ['fish . . | fish . fish | . . fish | . . fish | . . .', '2'],
    ['fish fish . | fish fish fish | . . fish | . fish . | . fish fish', '4'],
    ['fish . fish | . fish fish | . . fish | . fish . | . . fish', '3,4'],
    ['fish fish . | fish fish . | . fish fish | . . fish | . . .', '2.4'],
    ['. scarab . | . scarab . | . scarab . | . . . | . . .', '15'],
  ],
  '1-4821-3-all': [
    ['snake . snake | . snake snake | scarab3 . snake | . snake . | . . . | . snake snake', '16'],
    ['fish fish fish | fish fish crab | shell fish star | fish fish fish crab | wild crab shell | crab fish fish star', '6'],
    ['fish . crab | crab fish . | . . . | crab crab . | . crab .', '3.1 3.2 3.3'],
    ['shell star crab | fish fish wild | fish fish crab | star star crab | star wild crab', '3'],
    ['. falcon . | . falcon falcon | . . falcon | falcon . . | . . . | falcon falcon .', '0.6'],
    ['. queen . | . queen . | . queen . | . queen . | . . .', '2.5'],
    ['. . mask | mask . . | . . . | mask . . | . . . | . . .', '160'],
    ['', '12.8'],
  ],
};

/** The SHA-256 of every question and right answer of these sets, at each level. */
export const MANY_SETS = {
  topics: ['all', 'lesson', 'ways', 'run', 'wild', 'lines', 'units', 'expansion', 'gamble'],
  seeds: [1, 2, 3, 4, 5, 6, 7, 8, 243, 999999],
  digest: '49739165e0b37f019679a660082f88ad05ac3d6659e5cd8bc0cdc57f84bb4e4d',
};

export const STORED_PROGRESS = {
  key: 'reelmath.practice',
  text: '{"version":1,"sets":[{"code":"1-9-2-gamble","attempts":[{"kind":"gamble","given":"","isRight":false}]},{"code":"1-243-1-lesson","attempts":[{"kind":"run","given":"2","isRight":true},{"kind":"ways","given":"8","isRight":false}]}]}',
};

export const SOLO_LINK = { link: '/fr/book-of-ra/?v=1&solo=risk&hide=1&risk.rounds=3', figure: 'risk', shows: { amount: 40 } };
