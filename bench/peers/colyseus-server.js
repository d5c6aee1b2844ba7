// The game on Colyseus, in memory. A room is a table, and deals again when its game is over.
import { Room, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { HOST, announce } from './child.js';
import { Board, DEAL, FLIP } from './colyseus-board.js';
import { NONE, flip, isOver, newBoard, shuffledDeck } from './rules.js';

class PairsRoom extends Room {
  onCreate() {
    this.maxClients = 2;
    this.patchRate = null; // No tick, which would hold each move for up to 50 ms.
    this.state = new Board({ ...newBoard(), game: 0 });
    this.onMessage(DEAL, () => this.deal());
    this.onMessage(FLIP, (client, card) => {
      if (this.deck && flip(this.state, this.deck, this.clients.indexOf(client), card)) this.broadcastPatch();
    });
  }

  deal() {
    const board = this.state;
    if (this.deck && !isOver(board)) return;
    this.deck = shuffledDeck();
    for (const card of this.deck.keys()) board.faces[card] = NONE;
    board.scores[0] = board.scores[1] = board.turn = 0;
    board.game += 1;
    this.broadcastPatch();
  }
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false, gracefullyShutdown: false });
server.define('pairs', PairsRoom);
await server.listen(0, HOST);
announce(transport.server);
