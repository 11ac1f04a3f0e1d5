import { unified } from '@astrojs/markdown-remark';
import preact from '@astrojs/preact';
import starlight from '@astrojs/starlight';
import { defineConfig } from 'astro/config';
import rehypeKatex from 'rehype-katex';
import remarkMath from 'remark-math';
import { rehypeFinishFormulas } from './scripts/markdown/finish-formulas.ts';
import { rehypeFrenchSpacing } from './scripts/markdown/french-spacing.ts';

export default defineConfig({
  srcDir: '.',
  outDir: 'dist/site',
  trailingSlash: 'always',
  devToolbar: { enabled: false },
  markdown: {
    processor: unified({
      remarkPlugins: [remarkMath],
      rehypePlugins: [rehypeKatex, rehypeFinishFormulas, rehypeFrenchSpacing],
    }),
  },
  integrations: [
    preact(),
    starlight({
      title: 'Reelmath',
      logo: { src: './public/favicon.svg' },
      defaultLocale: 'en',
      locales: { en: { label: 'English' }, fr: { label: 'Français' } },
      tableOfContents: false,
      expressiveCode: false,
      sidebar: [
        { slug: 'index' },
        {
          label: 'Explainers',
          translations: { fr: 'Comprendre' },
          items: ['ways', 'wilds', 'golden-sands', 'book-of-ra'],
        },
        {
          label: 'Teaching',
          translations: { fr: 'Enseigner' },
          items: ['glossary'],
        },
      ],
      components: {
        Head: './components/shell/Head.astro',
        PageTitle: './components/shell/PageTitle.astro',
        Footer: './components/shell/Footer.astro',
      },
      customCss: [
        'katex/dist/katex.min.css',
        './components/styles/fonts.css',
        './components/styles/theme.css',
        './components/styles/page.css',
        './components/styles/controls.css',
      ],
    }),
  ],
});
