// <qr-camera> shows the back camera, and tells Python of its state and of each QR code that it reads.
import decodeQR from "./qr/decode.js";

const EVERY_MS = 120;
const AGAIN_MS = 3000;
// Some phones focus no closer than 20 cm, where a code is an eighth of the picture: every pixel counts.
const VIDEO = { facingMode: "environment", width: 1920, height: 1080 };
// The next screen may answer an offer, and gets the phone's real addresses only while the camera is open.
const LINGER_MS = 2500;

class QrCamera extends HTMLElement {
  #video = Object.assign(document.createElement("video"), { muted: true, playsInline: true, part: "video" });
  #pen = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  #last = { text: "", at: 0 };
  #stop = null;

  constructor() {
    super();
    this.attachShadow({ mode: "open" }).append(this.#video);
  }

  connectedCallback() {
    this.#stop = new AbortController();
    const { signal } = this.#stop;
    // A phone takes the camera back from an app in the background.
    document.addEventListener("visibilitychange", () => (document.hidden ? this.#shut(0) : this.#open(signal)), { signal });
    this.#open(signal);
  }

  disconnectedCallback() {
    this.#stop.abort();
    this.#shut(LINGER_MS);
  }

  #shut(delay) {
    const stream = this.#video.srcObject;
    this.#video.srcObject = null;
    setTimeout(() => stream?.getTracks().forEach((track) => track.stop()), delay);
  }

  async #open(signal) {
    let stream;
    try {
      stream = await navigator.mediaDevices.getUserMedia({ video: VIDEO });
    } catch (error) {
      return this.#tell("camera", error.name === "NotAllowedError" ? "refused" : "missing");
    }
    this.#shut(0);
    this.#video.srcObject = stream;
    if (signal.aborted) return this.#shut(0);
    this.#video.play().catch(() => null);
    this.#tell("camera", "open");
    while (this.#video.srcObject === stream) {
      this.#read();
      await new Promise((resolve) => setTimeout(resolve, EVERY_MS));
    }
  }

  #read() {
    const { videoWidth, videoHeight } = this.#video;
    if (!videoWidth) return;
    // The square that the viewfinder shows, unscaled.
    const side = Math.min(videoWidth, videoHeight);
    Object.assign(this.#pen.canvas, { width: side, height: side });
    this.#pen.drawImage(this.#video, (side - videoWidth) >> 1, (side - videoHeight) >> 1);
    let text;
    try {
      text = decodeQR(this.#pen.getImageData(0, 0, side, side));
    } catch {
      // There is no code in this frame.
      return;
    }
    if (text === this.#last.text && performance.now() - this.#last.at < AGAIN_MS) return;
    this.#last = { text, at: performance.now() };
    this.#tell("scanned", text);
  }

  #tell(action, arg) {
    this.dispatchEvent(new CustomEvent("act", { bubbles: true, detail: { action, arg } }));
  }
}

customElements.define("qr-camera", QrCamera);
