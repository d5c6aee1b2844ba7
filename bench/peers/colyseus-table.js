// Two Colyseus players, speaking its room protocol over plain WebSockets.
import { Decoder } from '@colyseus/schema';
import { Board, DEAL, FLIP } from './colyseus-board.js';
import { Table } from './table.js';

const [JOIN_ROOM, ROOM_DATA, ROOM_STATE, ROOM_STATE_PATCH] = [10, 13, 14, 15];

export default class extends Table {
  board = new Board();
  #decoder = new Decoder(this.board);

  async open(port) {
    const roomId = await this.#sit(0, port, 'create/pairs');
    await this.#sit(1, port, `joinById/${roomId}`);
  }

  deal() {
    this.sockets[0].send(Buffer.from([ROOM_DATA, DEAL]));
    return this.answers(2);
  }

  flip(card) {
    // In MessagePack a number below 128 is its own byte.
    this.sockets[this.board.turn].send(Buffer.from([ROOM_DATA, FLIP, card]));
    return this.answers(2);
  }

  async #sit(seat, port, route) {
    const request = { method: 'POST', headers: { 'content-type': 'application/json' }, body: '{}' };
    const reply = await fetch(`http://127.0.0.1:${port}/matchmake/${route}`, request);
    const { room, sessionId, error } = await reply.json();
    if (error) throw new Error(`Colyseus refused a seat: ${error}`);
    const url = `ws://127.0.0.1:${port}/${room.processId}/${room.roomId}?sessionId=${sessionId}`;
    this.connect(seat, url, (data) => this.#receive(seat, data));
    await this.answers(1);
    return room.roomId;
  }

  #receive(seat, data) {
    if (data[0] === ROOM_STATE_PATCH || data[0] === ROOM_STATE) {
      this.heard(seat);
      if (seat === 0) this.#decoder.decode(data, { offset: 1 }); // Seat 1 is sent the same bytes.
    } else if (data[0] === JOIN_ROOM) this.sockets[seat].send(Buffer.from([JOIN_ROOM]));
  }
}
