// Live tables between browser profiles, over real WebRTC that never leaves this machine.
import { button } from "./stacked.js";
import { expect, open } from "./test.js";

/** Lets a page offer only its loopback address, or the name `hiddenAs` for it, and lists its connections in `peers`. */
function keepToLoopback() {
  const { get } = Object.getOwnPropertyDescriptor(RTCPeerConnection.prototype, "localDescription");
  window.peers = [];
  window.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(settings) {
      // A test may name servers, but none is ever contacted.
      super();
      this.settings = settings;
      window.peers.push(this);
    }

    createDataChannel(...details) {
      this.channel = super.createDataChannel(...details);
      return this.channel;
    }

    get localDescription() {
      const isKept = (line) => !line.startsWith("a=candidate") || (line.includes(" 127.0.0.1 ") && !window.offline);
      const sdp = get.call(this).sdp.split("\r\n").filter(isKept).join("\r\n");
      return { sdp: sdp.replaceAll(" 127.0.0.1 ", ` ${window.hiddenAs ?? "127.0.0.1"} `) };
    }

    /** A `.local` name is never looked up, since that would ask the whole network. */
    setRemoteDescription({ type, sdp }) {
      this.given = sdp;
      return super.setRemoteDescription({ type, sdp: sdp.replaceAll(/a=candidate.*\.local .*\r\n/g, "") });
    }
  };
}

export async function newDevice(newProfile, options, isNewcomer = false) {
  const page = await newProfile({
    reducedMotion: "reduce",
    viewport: { width: 360, height: 640 },
    isNewcomer,
    ...options,
  });
  await page.context().addInitScript(keepToLoopback);

  return page;
}

export { button };
export const seats = (page) => page.getByRole("list", { name: "Seats" }).getByRole("listitem");
export const invitation = (host) => host.getByLabel("Invitation link").inputValue();

export async function hostTable(page, name = "Ann") {
  await open(page, "./#/live");
  await page.getByLabel("Your name").fill(name);
}

/** Opens an invitation as a guest, and returns the reply. */
export async function answer(guest, link, name) {
  await open(guest, link);
  await guest.getByLabel("Your name").fill(name);
  await guest.getByLabel("Your name").press("Enter");
  return guest.getByLabel("Reply link").inputValue();
}

export async function remove(host, name) {
  await button(host, `Remove ${name}`).click();
  await button(host, "Remove").press("Enter");
}

export const paste = (host, text) => host.getByLabel("Guest’s reply").fill(text);

export async function join(host, guest, name) {
  await paste(host, await answer(guest, await invitation(host), name));
  await expect(guest.getByLabel("Reply link")).toHaveCount(0);
}

/** A host called Ann, with a guest of each name. */
export async function gather(newProfile, ...names) {
  const host = await newDevice(newProfile);
  const guests = await Promise.all(names.map(() => newDevice(newProfile)));
  await hostTable(host);
  for (const [index, guest] of guests.entries()) await join(host, guest, names[index]);
  await expect(seats(host)).toHaveCount(names.length + 1);
  return [host, ...guests];
}

/** Has the page's camera show this PNG, small and askew, as if on a phone held up to it. */
export function holdUpToCamera(page, png) {
  return page.evaluate(async (base64) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
    await image.decode();
    const canvas = Object.assign(document.createElement("canvas"), { width: 1280, height: 720 });
    const context = canvas.getContext("2d");
    navigator.mediaDevices.getUserMedia = async () => {
      window.camera = canvas.captureStream();
      context.fillStyle = "#554";
      context.fillRect(0, 0, 1280, 720);
      context.setTransform(0.95, 0.2, -0.22, 0.92, 640, 360);
      context.drawImage(image, -220, -220, 440, 440);
      return window.camera;
    };
  }, png.toString("base64"));
}
