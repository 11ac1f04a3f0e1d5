import type { JSX } from 'preact';
import { backToPinned, pin, swapPinned, unpin } from '../../../src/lab/document.ts';
import { LAB } from '../../../src/lab/messages/bench.ts';
import { LAB_WHAT_IF } from '../../../src/lab/messages/what-if.ts';
import { Action } from '../Action.tsx';
import { Section } from '../Section.tsx';
import { useLab } from '../lab-context.ts';
import { ComparisonSlot } from '../odds/slots.tsx';
import { Changes } from './Changes.tsx';
import { Effects } from './Effects.tsx';
import { Sweep } from './Sweep.tsx';
import './what-if.css';

export function WhatIfPanel(): JSX.Element {
  const { pinned, lang, edit } = useLab();
  const say = LAB_WHAT_IF[lang];
  return (
    <>
      <Section title={say.title} hint={pinned ? undefined : say.intro}>
        {pinned && (
          <div class="lab-pair">
            <Changes pinned={pinned} />
            <Effects pinned={pinned} />
          </div>
        )}
        <ComparisonSlot />
        <div class="options">
          <Action label={pinned ? say.repin : LAB[lang].pin} isPrimary={!pinned} run={() => edit(pin)} />
          {pinned && (
            <>
              <Action label={say.swap} run={() => edit(swapPinned)} />
              <Action label={say.back} run={() => edit(backToPinned)} />
              <Action label={say.unpin} run={() => edit(unpin)} />
            </>
          )}
        </div>
      </Section>
      <Sweep />
    </>
  );
}
