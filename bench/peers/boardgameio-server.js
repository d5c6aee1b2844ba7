// The game on boardgame.io: in memory, or in flat files if the argument names a folder.
import { createRequire } from 'node:module';
import { HOST, announce } from './child.js';
import { flip, isOver, newBoard, shuffledDeck } from './rules.js';

const require = createRequire(import.meta.url); // Its entry points are folders, which import refuses.
const { INVALID_MOVE } = require('boardgame.io/core');
const { FlatFile, Server } = require('boardgame.io/server');

function move({ G, playerID, events }, card) {
  // Whoever joins is sent the initial state without playerView, random seed and all.
  // So the deck is shuffled at the first flip, and not from that seed.
  G.deck ??= shuffledDeck();
  const seat = Number(playerID);
  if (!flip(G.board, G.deck, seat, card)) return INVALID_MOVE;
  if (G.board.turn !== seat) events.endTurn();
}

const game = {
  name: 'pairs',
  disableUndo: true, // Saves storing a copy of the state at each move.
  setup: () => ({ board: newBoard() }),
  moves: { flip: { move, client: false } },
  playerView: ({ G }) => ({ board: G.board }),
  endIf: ({ G }) => isOver(G.board),
};

// On a quiet server node-persist's queue can hold a write, and so the match's next move, for a
// second. FlatFile already orders the writes to each file, so the queue can go.
class UnqueuedFiles extends FlatFile {
  async connect() {
    await this.games.init({ dir: this.dir, writeQueue: false });
  }
}

const dir = process.argv[2];
delete process.env.FLATFILE_DIR; // It would turn the in-memory store into files.
const server = Server({ games: [game], origins: false, db: dir && new UnqueuedFiles({ dir }) });
// There is no option for the host, but `port` reaches net.Server.listen as it is.
const { appServer } = await server.run({ port: { host: HOST, port: 0 } });
announce(appServer);
