// Practice links and stored progress of generator 2. Add to this file; never change an entry.

/** Each question of a set: its screen, if it has one, and its right answers. */
export const FURTHER_SETS = {
  '2-243-1-further': [
    ['. . | . . . . | . . . . | . . . . .', '160'],
    ['fish fish | . fish fish | . fish fish . fish | fish fish fish | . .', '36'],
    ['fish . . | wild . . | fish . . | fish fish fish | . . .', '9'],
    ['. fish . | . fish fish | crab fish crab | . crab crab | crab . .', '6'],
    ['fish fish fish | fish fish crab | crab crab . | crab crab . | crab crab crab', '12'],
    ['crab crab . crab | . . . . | . . crab . | crab crab crab . | crab . . . | . crab . crab', '8'],
    ['. . . . fish | . . fish fish . | . fish fish . fish | . fish fish fish . | fish fish . . .', '9'],
    ['. crab fish | fish fish . | . fish fish | crab crab .', '4'],
  ],
  '2-7-3-further': [
    ['', '600'],
    ['', '0.0625'],
    ['. . fish fish | fish wild . fish | fish wild . | . . . | fish fish', '24'],
    ['fish . fish | crab fish fish | crab wild fish | . crab crab | crab crab .', '24'],
    ['fish . fish | fish . fish | wild fish crab | crab fish crab | crab crab fish', '84'],
    ['shell star shell star | fish fish crab crab | fish crab fish crab | fish fish crab crab | fish crab shell fish | fish wild crab crab', '28'],
    ['fish fish fish star star | fish fish shell shell star | star star fish fish star | shell star shell fish shell | star shell fish fish shell', '4'],
    ['fish crab crab | fish fish . | crab fish . | . . .', '9'],
  ],
};

/** The SHA-256 of every question and right answer of these sets, at each level. */
export const MANY_FURTHER_SETS = {
  topics: ['further', 'heights', 'fills', 'both', 'anywhere', 'cluster', 'cascade'],
  seeds: [1, 2, 3, 4, 243, 999999],
  digest: '1e0168efd6bdb8afc29a217117565725ed64102e2ca42dbbd7d9c6872087d91e',
};

export const FURTHER_PROGRESS =
  '{"version":1,"sets":[{"code":"1-243-1-lesson","attempts":[{"kind":"run","given":"2","isRight":true}]},{"code":"2-7-3-further","attempts":[{"kind":"heights","given":"600","isRight":true},{"kind":"heights","given":"0.5","isRight":false}]}]}';
