// WebRTC. peer.rs is the other side.

/** A server that does not answer must not hold back the addresses already found. */
const GATHERING_MS = 4000;

/** @typedef {(what: string, detail?: string | Uint8Array) => void} Listener */

export class Connection {
  /**
   * @param {string[][]} servers Each is its URL, user and password.
   * @param {string | undefined} offer The other side's, if this side answers.
   * @param {Listener} tell
   */
  constructor(servers, offer, tell) {
    this.tell = tell;
    this.start(servers, offer).catch((error) => this.tell("broken", String(error)));
  }

  /**
   * @param {string[][]} servers
   * @param {string | undefined} offer
   */
  async start(servers, offer) {
    const iceServers = servers.map(([urls, username, credential]) => ({ urls, username, credential }));
    const peer = new RTCPeerConnection({ iceServers });
    const channel = peer.createDataChannel("table", { negotiated: true, id: 0 });
    this.peer = peer;
    this.channel = channel;
    channel.binaryType = "arraybuffer";
    channel.onopen = () => this.tell("open");
    channel.onclose = () => this.tell("closed");
    channel.onmessage = ({ data }) => this.tell("message", new Uint8Array(data instanceof ArrayBuffer ? data : []));
    peer.onconnectionstatechange = () => peer.connectionState === "failed" && this.tell("failed");
    if (offer) await peer.setRemoteDescription({ type: "offer", sdp: offer });
    await new Promise((resolve, reject) => {
      peer.onicegatheringstatechange = () => peer.iceGatheringState === "complete" && resolve(0);
      peer.setLocalDescription().then(() => setTimeout(resolve, GATHERING_MS), reject);
    });
    this.tell("described", peer.localDescription?.sdp);
  }

  /** @param {string} sdp */
  accept(sdp) {
    this.peer?.setRemoteDescription({ type: "answer", sdp }).catch(() => this.tell("closed"));
  }

  /** @param {Uint8Array<ArrayBuffer>} bytes */
  send(bytes) {
    try {
      this.channel?.send(bytes);
    } catch {
      // The channel is closing or choked, which the other end notices as silence.
    }
  }

  close() {
    this.tell = () => {};
    // The channel sends what it still holds before it closes; the connection would not.
    this.channel?.close();
    setTimeout(() => this.peer?.close(), 1000);
  }
}
