/** The menus that are narrower than they would be if left to fit their longest option. */
export function clippedMenus() {
  return [...document.querySelectorAll('select')].flatMap((select) => {
    const { width } = select.getBoundingClientRect();
    const free = select.cloneNode(true);
    free.style.cssText = 'position: fixed; width: auto; max-width: none; min-width: 0';
    select.after(free);
    const needed = free.getBoundingClientRect().width;
    free.remove();
    return select.checkVisibility() && needed > width + 1 ? `${select.textContent}: ${width} of ${needed} px` : [];
  });
}
