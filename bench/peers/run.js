// Measures one peer and prints one line of JSON. First run `npm install --ignore-scripts` here.
//   node bench/peers/run.js PEER --tables N [--rate R] [--warm 3] [--seconds 8] [--folder DIR]
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Load } from './load.js';
import { readOptions } from './options.js';

const SPARE_SECONDS = 60; // For starting the server and seating the tables.
let server;
let ending = false;

// Waits for the server to go, so that the caller can remove the folder straight away.
async function end(status, line) {
  if (ending) return;
  ending = true;
  if (server?.kill('SIGKILL')) await once(server, 'exit');
  (status ? process.stderr : process.stdout).write(`${line}\n`, () => process.exit(status));
}

const fail = (reason) => end(1, `peers: ${reason.split('\n')[0]}`);
// A dying server breaks its sockets first. The delay lets its death be the reason given.
process.on('uncaughtException', (error) => setTimeout(fail, 200, error.message));
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => fail(`stopped by ${signal}`));

async function startServer(framework, folder) {
  server = fork(new URL(`${framework}-server.js`, import.meta.url), folder ? [folder] : [], {
    env: { ...process.env, NODE_ENV: 'production' },
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });
  let complaint = '';
  server.stderr.on('data', (text) => { complaint = /^\[?\w*Error\b.*/m.exec(text)?.[0] ?? complaint; });
  server.on('close', (code, signal) => fail(`the server died (${signal ?? `status ${code}`}) ${complaint}`.trim()));
  const [{ port }] = await once(server, 'message');
  return port;
}

async function snapshot(load) {
  server.send('usage');
  const [{ cpu, rss }] = await once(server, 'message');
  const total = ({ user, system }) => user + system;
  const moves = load.latencies.length;
  return { ms: performance.now(), moves, rss, serverUs: total(cpu), driverUs: total(process.cpuUsage()) };
}

const { framework, folder, tables, rate, warm, seconds } = readOptions();
const limit = warm + seconds + SPARE_SECONDS;
setTimeout(fail, limit * 1000, `timed out after ${limit} s`);

const { default: Driver } = await import(`./${framework}-table.js`);
const load = new Load();
await load.start(Driver, await startServer(framework, folder), tables, rate);
await sleep(warm * 1000);
const before = await snapshot(load);
await sleep(seconds * 1000);
const after = await snapshot(load);
await load.stop();

const spent = (key) => after[key] - before[key];
if (spent('moves') === 0) throw new Error('no move was made in the counted seconds');
const latencies = Float64Array.from(load.latencies.slice(before.moves, after.moves)).sort();
const percentile = (p) => latencies[Math.ceil((latencies.length * p) / 100) - 1];
const figures = {
  moves_per_second: (spent('moves') * 1000) / spent('ms'),
  cpu_us_per_move: spent('serverUs') / spent('moves'),
  p50_ms: percentile(50),
  p99_ms: percentile(99),
  memory_mb: after.rss / 2 ** 20,
  driver_cpu_percent: spent('driverUs') / spent('ms') / 10,
};
end(0, JSON.stringify(figures, (_, value) => (typeof value === 'number' ? Number(value.toFixed(2)) : value)));
