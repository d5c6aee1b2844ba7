// A server's end of the runner's IPC channel.
export const HOST = '127.0.0.1';

// The channel closes however the runner ends, even by SIGKILL.
process.on('disconnect', () => process.exit());

export function announce(httpServer) {
  process.on('message', () => process.send({ cpu: process.cpuUsage(), rss: process.memoryUsage.rss() }));
  process.send({ port: httpServer.address().port });
}
