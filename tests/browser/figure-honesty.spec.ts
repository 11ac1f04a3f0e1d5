import { calculator, expect, open, test } from './support/site.ts';

// A figure shows what its words say that it shows.

test('uneven heights lead with their own product, and its working', async ({ page }) => {
  await open(page, '/en/ways/');
  const shape = calculator(page, 'shape');
  await shape.field('Reels').fill('6');
  for (const [reel, height] of [2, 4, 7, 7, 4, 2].entries())
    await shape.field(`Height, reel ${reel + 1}`).fill(`${height}`);
  await expect(shape.root.locator('.readout dd').first()).toContainText('3,136');
  await expect(shape.root.locator('.formula').first()).toHaveText('2 × 4 × 7 × 7 × 4 × 2 = 3,136 ways');
});

test('an example forgets the stage and the win that the reader had chosen', async ({ page }) => {
  await open(page, '/en/book-of-ra/');
  const free = calculator(page, 'free');
  await free.root.getByRole('radio', { name: /1\. Lines/ }).check();
  await page.locator('[data-scenario="free/gaps"]').click();
  await expect(free.root.getByRole('radio', { name: /2\. Expansion/ })).toBeChecked();

  await open(page, '/en/golden-sands/');
  const { root } = calculator(page, 'special');
  const example = page.locator('[data-scenario="special/both"]');
  await example.click();
  await root.getByRole('button', { name: /run of 3/ }).click();
  await example.click();
  await expect(root.getByRole('button', { name: /expands/ })).toHaveAttribute('aria-expanded', 'true');
});

test('a column shows the store that gave its height', async ({ page }) => {
  await open(page, '/en/golden-sands/');
  const bonus = calculator(page, 'bonus');
  for (let spin = 0; spin < 3; spin++) await bonus.button('Special on 3 reels').click();
  await bonus.shows({ spinPay: 125 });
  await expect(bonus.root.locator('.stores > span').nth(1)).toHaveText('2 stored 5 high');
});

test('the bonus takes scarabs once their rule is chosen, and refuses in a reader’s words', async ({ page }) => {
  await open(page, '/en/golden-sands/');
  const bonus = calculator(page, 'bonus');
  const notice = bonus.root.locator('.frame-stage > .error');
  await expect(bonus.field('Scarab wild ×3')).toHaveCount(0);
  await bonus.button('Nothing').click();
  await bonus.cell(1, 1).click();
  await bonus.field('Scarabs').selectOption('product');
  await bonus.field('Scarab wild ×3').check();
  await bonus.cell(1, 2).click();
  await expect(notice).toHaveText('This wild lands only on reels 2, 3, 4, 5 and 6.');
  for (const reel of [2, 3]) await bonus.cell(reel, 1).click();
  await bonus.shows({ spinPay: 9 });
  await expect(bonus.root).toContainText('rests on the rule that you chose');
  await bonus.field('Scarabs').selectOption('sum');
  await bonus.shows({ spinPay: 6 });

  await bonus.button('Paid spin').click();
  await bonus.cell(2, 3).click();
  await expect(notice).toHaveText(/^The free spins that follow were won by these books/);
});

test('a reel that is closed to wilds and opened again has them back', async ({ page }) => {
  await open(page, '/en/wilds/');
  const rules = calculator(page, 'rules');
  await rules.root.getByRole('checkbox', { name: '1' }).uncheck();
  await rules.shows({ total: 1.5 });
  await page.reload();
  await rules.shows({ total: 1.5 });
  await rules.root.getByRole('checkbox', { name: '1' }).check();
  await rules.shows({ total: 3.4 });
});

test('the simulation says which game it plays, and can play the edited one', async ({ page }) => {
  await open(page, '/en/odds/');
  const [retriggers, sampling] = [calculator(page, 'retriggers'), calculator(page, 'sampling')];
  const playEdited = sampling.button('Play the game as it now stands above');
  await retriggers.field('Free spins for three pearls').fill('13');
  await playEdited.click();
  await expect(sampling.root).toContainText(/as it first stood.*cannot be simulated/);
  await retriggers.field('Free spins for three pearls').fill('11');
  await playEdited.click();
  await sampling.shows({ rtp: 160 });
  await expect(sampling.root).toContainText('your version');
});

test('with no pearl on a reel there is no bonus to measure', async ({ page }) => {
  await open(page, '/en/odds/');
  const { root, cell } = calculator(page, 'retriggers');
  await cell(1, 5).click();
  await expect(root).toContainText('no bonus can start');
  await expect(root.locator('.chart, [data-figure="bonusSpins"]')).toHaveCount(0);
});
