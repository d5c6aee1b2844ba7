// The runner's command line.
import { statSync } from 'node:fs';
import { parseArgs } from 'node:util';

const USAGE = 'usage: run.js boardgameio-memory|boardgameio-files|colyseus --tables N'
  + ' [--rate R] [--warm 3] [--seconds 8] [--folder DIR]';

export function readOptions() {
  const options = Object.fromEntries(
    ['tables', 'rate', 'warm', 'seconds', 'folder'].map((name) => [name, { type: 'string' }]),
  );
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const peer = positionals.join(' ');
  if (!['boardgameio-memory', 'boardgameio-files', 'colyseus'].includes(peer)) throw new Error(USAGE);
  const folder = peer === 'boardgameio-files' ? values.folder ?? '' : null;
  if (folder !== null && !statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Error(`${peer} needs --folder, and the folder must exist`);
  }
  function number(name, least, most, fallback) {
    const value = Number(values[name] ?? fallback);
    if (value >= least && value <= most) return value;
    throw new Error(`--${name} must be from ${least} to ${most}`);
  }
  return {
    framework: peer.split('-')[0],
    folder,
    tables: Math.floor(number('tables', 1, 5000)),
    rate: 'rate' in values ? number('rate', 0.01, 1000) : null,
    warm: number('warm', 0, 600, 3),
    seconds: number('seconds', 0.1, 600, 8),
  };
}
