// Watches the camera, and has a worker read the codes that it sees. camera.rs is the other side.

const FRAME_MS = 150;
/** Large enough for the densest code, and small enough to read between two frames. */
const MAX_SIDE = 720;

/**
 * Shows the camera in a video element, and tells of the codes in it until that element leaves the page.
 * @param {HTMLVideoElement} video
 * @param {string} script The worker's address.
 * @param {(what: string, text?: string) => void} tell
 */
export async function watchCamera(video, script, tell) {
  if (!navigator.mediaDevices) return tell("insecure");
  const stream = await navigator.mediaDevices
    .getUserMedia({ video: { facingMode: "environment", width: 1280, height: 720 } })
    .catch((error) => tell(error.name));
  if (!stream) return;
  const reader = new Worker(script);
  let isReading = false;
  reader.onmessage = ({ data }) => {
    isReading = false;
    if (data) tell("code", data);
  };
  reader.onerror = () => tell("no reader");
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("2d", { willReadFrequently: true });
  Object.assign(video, { srcObject: stream, muted: true, playsInline: true, autoplay: true });
  video.scrollIntoView({ block: "nearest" });
  while (context && video.isConnected && video.srcObject === stream) {
    // The middle square, which is what the element shows.
    const { videoWidth, videoHeight } = video;
    const square = Math.min(videoWidth, videoHeight);
    const side = Math.min(square, MAX_SIDE);
    if (side) {
      canvas.width = canvas.height = side;
      context.drawImage(video, (videoWidth - square) / 2, (videoHeight - square) / 2, square, square, 0, 0, side, side);
      const { data } = context.getImageData(0, 0, side, side);
      const shades = new Uint8Array(side * side);
      for (let pixel = 0; pixel < shades.length; pixel++) shades[pixel] = data[4 * pixel + 1];
      if (!isReading) reader.postMessage(shades);
      isReading = true;
    }
    await new Promise((resolve) => setTimeout(resolve, FRAME_MS));
  }
  reader.terminate();
  for (const track of stream.getTracks()) track.stop();
}
