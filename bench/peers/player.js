// Perfect memory for one game, in constant time a move. Both seats see every flip, so they share it.
export class Player {
  #unseen = 0; // Cards are explored from left to right.
  #firstSeenAt = new Map();
  #plan = [];
  #opened = null; // The first card of the turn in progress.

  choose() {
    return this.#plan.pop() ?? this.#unseen;
  }

  see(card, face) {
    const opened = this.#opened;
    this.#opened = opened === null ? card : null;
    if (card < this.#unseen) return;
    this.#unseen += 1;
    const twin = this.#firstSeenAt.get(face);
    if (twin === undefined) this.#firstSeenAt.set(face, card);
    else if (opened === null) this.#plan.push(twin);
    else if (opened !== twin) this.#plan.push(twin, card); // Too late for this turn: the next takes it.
  }
}
