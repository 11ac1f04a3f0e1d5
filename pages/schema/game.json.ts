import { gameJsonSchema } from '../../src/formats/game-schema.ts';

export function GET(): Response {
  return new Response(`${JSON.stringify(gameJsonSchema(), null, 2)}\n`);
}
