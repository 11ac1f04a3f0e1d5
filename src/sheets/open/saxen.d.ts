declare module 'saxen' {
  export class Parser {
    on(
      event: 'openTag',
      listener: (name: string, attributesOf: () => Record<string, string>, decode: (text: string) => string) => void,
    ): void;
    on(event: 'text' | 'closeTag', listener: (text: string) => void): void;
    parse(xml: string): void;
  }
}
