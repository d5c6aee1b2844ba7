// The memory game. Both servers run these rules, so that only the frameworks differ.
// A board holds what anyone may see; the deck is kept apart and never sent.
export const PAIRS = 20;
export const NONE = -1;

export function newBoard() {
  return { faces: Array(2 * PAIRS).fill(NONE), scores: [0, 0], turn: 0, first: NONE, second: NONE };
}

export function shuffledDeck() {
  const pile = [...Array(2 * PAIRS).keys()];
  const draw = () => pile.splice(Math.floor(Math.random() * pile.length), 1)[0] % PAIRS;
  return Array.from({ length: 2 * PAIRS }, draw);
}

export const isOver = ({ scores }) => scores[0] + scores[1] === PAIRS;

// Returns false, and changes nothing, if the move is illegal.
export function flip(board, deck, seat, card) {
  if (seat !== board.turn || !Number.isInteger(card)) return false;
  const { faces, first, second } = board;
  const missed = second !== NONE; // A miss shows until the next flip, so nobody waits on a timer.
  if (faces[card] !== NONE && !(missed && (card === first || card === second))) return false;
  if (missed) faces[first] = faces[second] = board.second = NONE;
  faces[card] = deck[card];
  if (missed || first === NONE) {
    board.first = card;
  } else if (deck[first] === deck[card]) {
    board.scores[seat] += 1;
    board.first = NONE;
  } else {
    board.second = card;
    board.turn = 1 - seat;
  }
  return true;
}
