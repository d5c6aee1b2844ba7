// What the Colyseus server and its driver agree on.
import { schema } from '@colyseus/schema';

// Numbers are the cheapest message types to send and to look up.
export const DEAL = 0;
export const FLIP = 1;

// `game` counts the deals, so that even the first changes something and sends a patch.
export const Board = schema({
  faces: ['int8'], scores: ['uint8'], turn: 'uint8', first: 'int8', second: 'int8', game: 'uint32',
});
