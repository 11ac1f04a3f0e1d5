import { ways } from '../../src/explainers/ways/ways.ts';
import { defineExample } from './example.ts';
import { screen } from './screens.ts';

export default {
  first: defineExample(ways, { screen: screen('fish . fish | . fish . | fish fish . | . . . | . fish fish') }),
};
