/** Marks the section that is being read, in the sidebar's outline and in the header's. */
export function followOutline(): void {
  const menu = document.querySelector<HTMLDetailsElement>('#outline');
  if (!menu) return;
  const links = [...document.querySelectorAll<HTMLElement>('[data-outline]')];
  const ids = [...new Set(links.map(({ dataset }) => dataset.outline!))];
  // A heading may be stuck in place, so its section is measured.
  const sections = ids.map((id) => document.getElementById(id)!.closest('section')!);
  let current: number | undefined;

  function mark(): void {
    const isAtEnd = scrollY > 0 && scrollY + innerHeight >= document.documentElement.scrollHeight - 1;
    const readingLine = isAtEnd ? innerHeight : innerHeight * 0.4;
    const index = sections.findLastIndex((section) => section.getBoundingClientRect().top < readingLine);
    if (index === current) return;
    current = index;
    for (const link of links) {
      if (link.dataset.outline === ids[index]) link.setAttribute('aria-current', 'location');
      else link.removeAttribute('aria-current');
    }
    menu!.querySelector('[data-place-in-page]')!.textContent = index < 0 ? '' : `${index + 1}/${ids.length}`;
  }

  mark();
  addEventListener('scroll', mark, { passive: true });
  addEventListener('click', ({ target }) => (target as Element).closest('#outline summary') ?? (menu.open = false));
  addEventListener('keydown', ({ key }) => key === 'Escape' && (menu.open = false));
}
