export const PHONE = { viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true };

export async function centre(element) {
  const { x, y, width, height } = await element.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Real touch events, which scroll the page unless it prevents them. The finger rests for `holdMs` first. */
export async function dragFinger(page, from, to, holdMs = 0) {
  const device = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => device.send('Input.dispatchTouchEvent', { type, touchPoints });
  const steps = [0.25, 0.5, 0.75, 1].map((part) => ({
    x: from.x + (to.x - from.x) * part,
    y: from.y + (to.y - from.y) * part,
  }));
  // Sent together, so that a busy machine cannot turn a swipe into a hold.
  const started = touch('touchStart', from);
  if (holdMs > 0) await started.then(() => page.waitForTimeout(holdMs));
  await Promise.all([started, ...steps.map((point) => touch('touchMove', point))]);
  await touch('touchEnd');
}
