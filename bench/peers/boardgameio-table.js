// Two boardgame.io players, speaking Socket.IO over plain WebSockets.
import { randomBytes } from 'node:crypto';
import { Table } from './table.js';

const [OPEN, PING, PONG, JOIN, EVENT] = ['0', '2', '3', '40/pairs,', '42/pairs,'];

export default class extends Table {
  open(port) {
    const url = `ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`;
    for (const seat of [0, 1]) this.connect(seat, url, (data) => this.#receive(seat, String(data)));
    return this.answers(2);
  }

  // Syncing to a new id makes the match, without the lobby's HTTP calls.
  // The seats go in turn, or with flat files each would make it.
  async deal() {
    this.match = randomBytes(8).toString('hex');
    for (const seat of [0, 1]) {
      this.#emit(seat, 'sync', this.match, String(seat), null, 2);
      await this.answers(1);
    }
  }

  flip(card) {
    const seat = this.board.turn;
    const payload = { type: 'flip', args: [card], playerID: String(seat) };
    this.#emit(seat, 'update', { type: 'MAKE_MOVE', payload }, this.version, this.match, payload.playerID);
    return this.answers(2);
  }

  #emit(seat, ...event) {
    this.sockets[seat].send(EVENT + JSON.stringify(event));
  }

  #receive(seat, text) {
    if (text.startsWith('["update"', EVENT.length) || text.startsWith('["sync"', EVENT.length)) {
      this.heard(seat);
      if (seat === 1) return; // The seats have the same view, so one parse serves both.
      const body = JSON.parse(text.slice(EVENT.length))[2];
      const state = body.state ?? body;
      this.board = state.G.board;
      this.version = state._stateID;
    } else if (text === PING) this.sockets[seat].send(PONG);
    else if (text.startsWith(OPEN)) this.sockets[seat].send(JOIN);
    else if (text.startsWith(JOIN)) this.heard(seat);
  }
}
