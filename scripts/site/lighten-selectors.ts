interface Rule {
  selector: string;
  remove(): void;
}

const NOT_FIRST = ':where(:not(:first-child))';

/** Starlight's spacing of list items, whose `:has()` matches any element. No list here needs it. */
const DROPPED = /\.sl-markdown-content\s+:is\(ol, ul\):has\(/;

const REWRITES: [slow: RegExp, quick: string][] = [
  [/>\s*\*\s*\+\s*\*/g, `> ${NOT_FIRST}`],
  [/(?<=\.sl-markdown-content\s+):not\([\w\s,]+\)\s*\+\s*/g, NOT_FIRST],
  [/body:has\(#starlight__sidebar/g, 'body:has(> .page > .sidebar > #starlight__sidebar'],
];

/**
 * A PostCSS plugin. A few of Starlight's selectors can match any element, so adding one to a figure makes Chromium
 * restyle all of its siblings and search the whole page. These narrower ones give our pages the same look.
 */
export const lightenSelectors = {
  postcssPlugin: 'lighten-selectors',
  Rule(rule: Rule): void {
    if (DROPPED.test(rule.selector)) return rule.remove();
    rule.selector = REWRITES.reduce((selector, [slow, quick]) => selector.replace(slow, quick), rule.selector);
  },
};
