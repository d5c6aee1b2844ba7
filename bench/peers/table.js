// What the drivers share. A driver adds open(port), deal() and flip(card), and keeps `board` current.
// They speak the wire protocols directly: the stock clients would compete with the server for CPU.
import WebSocket from 'ws';

export class Table {
  sockets = [];
  heardAt = [0, 0];
  #awaited = 0;
  #resolve;

  connect(seat, url, receive) {
    // Errors are left unhandled, for the runner to report.
    this.sockets[seat] = new WebSocket(url, { perMessageDeflate: false }).on('message', receive);
  }

  // Resolves after that many calls of heard().
  answers(count) {
    this.#awaited = count;
    return new Promise((resolve) => { this.#resolve = resolve; });
  }

  heard(seat) {
    this.heardAt[seat] = performance.now();
    if (--this.#awaited === 0) this.#resolve();
  }
}
