/**
 * Marks the elements to keep and their ancestors, so that `styles/solo.css` can hide the rest of the page.
 * Returns the undoing.
 */
export function isolate(...kept: Element[]): () => void {
  const marks: [Element, string][] = [];
  for (const element of kept) {
    marks.push([element, 'data-kept']);
    for (let above = element.parentElement; above; above = above.parentElement) marks.push([above, 'data-holds-kept']);
  }
  for (const [element, name] of marks) element.setAttribute(name, '');
  return () => marks.forEach(([element, name]) => element.removeAttribute(name));
}
