export default function WordRace() { return null; }
