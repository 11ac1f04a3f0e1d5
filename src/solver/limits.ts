/** The most screens of a spin that are played without being asked, and that are played at all. */
export const MOST_SCREENS = { unasked: 1_000_000, asked: 100_000_000_000 } as const;
