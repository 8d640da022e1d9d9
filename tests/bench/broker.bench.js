// How many tables one Mosquitto carries. Simulated devices publish as often, and as much, as the native tests measure.
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { connectAsync } from "mqtt";
import { ownersMosquitto } from "../browser/support/brokers.js";
import { expect, test } from "../browser/support/test.js";

const SECONDS = 10;
/** At Smokestack for four: the messages a second, and their bytes. */
const [HOST, GUEST] = [
  [3, 450],
  [1.7, 60],
];

/** Linux counts a process's time in hundredths of a second. */
function processorSeconds(pid) {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(" ").slice(13, 15).map(Number);
  return (user + system) / 100;
}

test("one broker carries 100 tables of four", async ({ browserName: _ }, { outputDir }) => {
  const broker = await ownersMosquitto(outputDir);
  const { pid } = await broker.start();
  const [devices, rows] = [[], []];
  let delays = [];
  const add = async (table, [reads, writes], [rate, bytes]) => {
    const client = await connectAsync(broker.url, { rejectUnauthorized: false, reconnectPeriod: 0 });
    await client.subscribeAsync(`stackhouse/${table}/${reads}`);
    client.on("message", (_, payload) => delays.push(performance.now() - payload.readDoubleBE()));
    devices.push({ client, topic: `stackhouse/${table}/${writes}`, rate, bytes, readers: writes === "host" ? 1 : 3 });
  };
  const talk = async ({ client, topic, rate, bytes, readers }, index) => {
    const count = Math.round(rate * SECONDS);
    await sleep(((index / devices.length) * 1_000) / rate);
    for (let sent = 0; sent < count; sent++) {
      const payload = Buffer.alloc(bytes);
      payload.writeDoubleBE(performance.now());
      client.publish(topic, payload);
      await sleep(1_000 / rate);
    }
    return count * readers;
  };
  try {
    for (const tables of [25, 100]) {
      const coming = [];
      for (let table = devices.length / 4; table < tables; table++) {
        coming.push(
          add(table, ["host", "guests"], HOST),
          ...[1, 2, 3].map(() => add(table, ["guests", "host"], GUEST)),
        );
        await sleep(40);
      }
      await Promise.all(coming);
      delays = [];
      const before = processorSeconds(pid);
      const due = (await Promise.all(devices.map(talk))).reduce((sum, count) => sum + count);
      const core = (processorSeconds(pid) - before) / SECONDS;
      await expect.poll(() => delays.length).toBe(due);
      const slowest = delays.sort((a, b) => a - b)[Math.floor(due * 0.99)];
      rows.push({
        tables,
        "deliveries a second": Math.round(due / SECONDS),
        "share of a core": core,
        "99% within, ms": slowest,
      });
      expect.soft(slowest).toBeLessThan(100);
    }
  } finally {
    console.table(rows);
    for (const { client } of devices) client.end(true);
    await broker.stop();
  }
});
