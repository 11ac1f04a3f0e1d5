import { useLayoutEffect, useState } from 'preact/hooks';
import { currentQuery, saveKey } from '../../../src/figures/address-bar.ts';
import { HIDE_KEY, SOLO_KEY } from '../../../src/figures/solo.ts';

export interface Solo {
  /** The figure is alone on its page. */
  isSolo: boolean;
  /** Its results are hidden. */
  isVeiled: boolean;
  setVeiled(isVeiled: boolean): void;
}

export function useSolo(id: string): Solo {
  const [state, setState] = useState({ isSolo: false, isVeiled: false });

  useLayoutEffect(() => {
    const query = currentQuery();
    if (query.get(SOLO_KEY) === id) setState({ isSolo: true, isVeiled: query.get(HIDE_KEY) === '1' });
  }, []);

  return {
    ...state,
    setVeiled(isVeiled) {
      setState({ ...state, isVeiled });
      saveKey(HIDE_KEY, isVeiled ? '1' : undefined);
    },
  };
}
