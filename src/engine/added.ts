// What rules add to the engine's types. Each fills in its share from its own `rule.ts`, with `declare module`.

// The files.
export interface GameFile {}
export interface SymbolFile {}
export interface FreeSpinsFile {}
export interface RoundFile {}
export interface StartFile {}
/** The choices under `rules`, which a round may override. */
export interface Rules {}

// The same, checked.
export interface Game {}
export interface GameSymbol {}
export interface Round {}
export interface Stake {}
/** Whatever else a round chooses that changes the tables. */
export interface Settings {}

// In play.
export interface Tables {}
export interface Windows {}
/** What the free spins of one round remember. Plain data, replaced and never changed. */
export interface Bonus {}
export interface Spin {}

// Unions, to which each field adds its type. The keys of `Modes` are the modes.
export interface Modes {}
export interface Wins {}
export interface Causes {}
export interface Reasons {}
