import { InvalidArgumentError, Option } from 'commander';

export interface JsonFlag {
  json?: boolean;
}

export function wholeArgument(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

export function choiceFlag(flag: string, description: string, choices: string[]): Option {
  return new Option(flag, description).choices(choices);
}
