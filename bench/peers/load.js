// Keeps tables playing, times their moves and notices one that stalls.
import { setTimeout as sleep } from 'node:timers/promises';
import { Player } from './player.js';
import { isOver } from './rules.js';

const STALL_SECONDS = 10;
const SEATED_AT_ONCE = 20; // Well within the server's listen backlog.

export class Load {
  latencies = [];
  #tables = [];
  #stopped = false;

  constructor() {
    setInterval(() => {
      const limit = performance.now() - STALL_SECONDS * 1000;
      const index = this.#tables.findIndex((table) => table.waitingSince < limit);
      if (index >= 0) throw new Error(`table ${index + 1} stalled: no answer in ${STALL_SECONDS} s`);
    }, 500);
  }

  async start(Driver, port, count, rate) {
    const seatTables = async () => {
      while (this.#tables.length < count) {
        const table = new Driver();
        this.#tables.push(table);
        await watch(table, table.open(port).then(() => table.deal()));
      }
    };
    await Promise.all(Array.from({ length: SEATED_AT_ONCE }, seatTables));
    for (const table of this.#tables) this.#play(table, rate);
  }

  // Waits for the moves in flight, so that a stall in the last seconds still fails the run.
  async stop() {
    this.#stopped = true;
    while (this.#tables.some((table) => table.waitingSince < Infinity)) await sleep(10);
  }

  async #play(table, rate) {
    const gap = rate ? 1000 / rate : 0;
    let player = new Player();
    for (let due = performance.now() + Math.random() * gap; ; due += gap) {
      if (rate && due > performance.now()) await sleep(due - performance.now());
      if (this.#stopped) return;
      // A late move counts from when it was due; one whose timer fired early, from its sending.
      const from = Math.min(rate ? due : Infinity, performance.now());
      const opponent = 1 - table.board.turn;
      const card = player.choose();
      await watch(table, table.flip(card));
      this.latencies.push(table.heardAt[opponent] - from);
      player.see(card, table.board.faces[card]);
      if (isOver(table.board)) {
        await watch(table, table.deal());
        player = new Player();
      }
    }
  }
}

async function watch(table, answer) {
  table.waitingSince = performance.now();
  await answer;
  table.waitingSince = Infinity;
}
