// Real brokers on loopback. Each has a `url`, `start()` and `stop()`.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { userInfo } from "node:os";
import { Aedes } from "aedes";
import { generate, parser } from "mqtt-packet";
import { createWebSocketStream, WebSocket, WebSocketServer } from "ws";
import { expect } from "./test.js";

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function mosquitto(folder, settings) {
  const [config, running] = [`${folder}/mosquitto.conf`, new Set()];
  await mkdir(folder, { recursive: true });
  await writeFile(config, `user ${userInfo().username}\n${settings}`);
  const run = (program, ...args) => {
    const child = spawn(program, args);
    running.add(child.once("exit", () => running.delete(child)));
    return child;
  };
  return {
    run,
    async start() {
      let log = "";
      const child = run("mosquitto", "-c", config);
      child.stderr.on("data", (text) => (log += text));
      await expect.poll(() => log).toContain("running");
      return child;
    },
    stop: () => Promise.all([...running].map((child) => child.kill("SIGKILL") && once(child, "exit"))),
  };
}

export async function plainMosquitto(folder) {
  const [port, socketPort] = [await freePort(), await freePort()];
  const listeners = `listener ${port} 127.0.0.1\nlistener ${socketPort} 127.0.0.1\nprotocol websockets\nsocket_domain ipv4`;
  const broker = await mosquitto(folder, `${listeners}\nallow_anonymous true\n`);
  return {
    ...broker,
    url: `ws://127.0.0.1:${socketPort}/mqtt`,
    /** Runs `mosquitto_sub` or `mosquitto_pub` against it. */
    client: (program, ...args) => broker.run(program, "-h", "127.0.0.1", "-p", `${port}`, ...args),
  };
}

/** Set up as docs/hosting.md tells a site's owner to: over TLS, and with a login. */
export async function ownersMosquitto(folder) {
  const [port, plainPort] = [await freePort(), await freePort()];
  const settings = (await readFile(new URL("../../../docs/mosquitto.conf", import.meta.url), "utf8"))
    .replace("listener 1883", `listener ${plainPort}`)
    .replace("listener 8084", `listener ${port} 127.0.0.1\nsocket_domain ipv4`)
    .replaceAll(/\/(etc|var\/lib)\/mosquitto/g, folder);
  const broker = await mosquitto(folder, settings);
  const run = (program, args) => execFileSync(program, args.split(" "), { cwd: folder, stdio: "pipe" });
  run("openssl", "req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 -keyout privkey.pem -out fullchain.pem");
  run("mosquitto_passwd", "-b -c passwords cards p@ss");
  await writeFile(`${folder}/topics`, "user cards\ntopic readwrite stackhouse/#\n");
  return { ...broker, url: `wss://cards:p%40ss@127.0.0.1:${port}/mqtt` };
}

async function listen(port, onSocket) {
  const server = new WebSocketServer({ host: "127.0.0.1", port }).on("connection", onSocket);
  await once(server, "listening");
  return () => {
    for (const socket of server.clients) socket.terminate();
    return new Promise((resolve) => server.close(resolve));
  };
}

/** A second make of broker. */
export async function aedes() {
  const [port, broker] = [await freePort(), await Aedes.createBroker()];
  let close;
  return {
    url: `ws://127.0.0.1:${port}`,
    async start() {
      close = await listen(port, (socket, request) => broker.handle(createWebSocketStream(socket), request));
    },
    stop: () => close().then(() => broker.close()),
  };
}

/** Mosquitto behind a proxy that drops a client's publishes above ten a second, and loses one in twenty for a reader. */
export async function roughMosquitto(folder) {
  const [port, broker, counts] = [await freePort(), await plainMosquitto(folder), { limited: 0, lost: 0 }];
  const pass = (from, send, isDropped) => {
    const packets = parser().on("packet", (it) => (it.cmd === "publish" && isDropped(it)) || send(generate(it)));
    from.on("message", (bytes) => packets.parse(bytes));
  };
  const onSocket = (page) => {
    const inner = new WebSocket(broker.url, "mqtt").on("error", () => {});
    const opened = new Promise((resolve) => inner.on("open", resolve));
    let [times, delivered] = [[], 0];
    const isOverLimit = () => {
      times = [...times.filter((at) => at > performance.now() - 1_000), performance.now()];
      return times.length > 10 && ++counts.limited;
    };
    pass(page, (bytes) => opened.then(() => inner.send(bytes)), isOverLimit);
    pass(
      inner,
      (bytes) => page.send(bytes),
      ({ qos }) => qos === 0 && ++delivered % 20 === 3 && ++counts.lost,
    );
    page.on("close", () => inner.terminate());
    inner.on("close", () => page.terminate());
  };
  let close;
  return {
    url: `ws://127.0.0.1:${port}`,
    counts,
    async start() {
      await broker.start();
      close = await listen(port, onSocket);
    },
    stop: () => close().then(broker.stop),
  };
}
