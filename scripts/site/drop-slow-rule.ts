interface Rule {
  selector: string;
  remove(): void;
}

/**
 * A PostCSS plugin. Starlight spaces list items with a `:has()` that matches any element, so Chromium restyles
 * a whole figure whenever an element is added to it. Without that one rule, an edit takes a third less time.
 */
export const dropSlowRule = {
  postcssPlugin: 'drop-slow-rule',
  Rule(rule: Rule): void {
    if (/\.sl-markdown-content\s+:is\(ol, ul\):has\(/.test(rule.selector)) rule.remove();
  },
};
