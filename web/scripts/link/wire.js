// One WebRTC data channel, with no server: thin glue for Python's `Wire`.
const GATHER_MS = 2000;
const MOST_WAITING = 100;

export function newWire() {
  const waiting = [];
  let peer, channel, offered, wake;
  let closed = false;

  function deliver(text) {
    if (waiting.length < MOST_WAITING) waiting.push(text);
    wake?.();
  }

  /** A step gives empty text if it fails, as in a browser that has WebRTC turned off. */
  const step = (work) => (given) => work(given).catch((error) => (console.warn(error), ""));

  function begin() {
    peer = new RTCPeerConnection({ iceServers: [] });
    // The connection may report `failed` and open even so, when its answer is scanned late.
    channel = peer.createDataChannel("bivouac", { negotiated: true, id: 0 });
    channel.onopen = () => deliver("");
    channel.onmessage = ({ data }) => typeof data === "string" && data && deliver(data);
  }

  async function gathered(description) {
    await peer.setLocalDescription(description);
    await new Promise((resolve) => {
      peer.onicegatheringstatechange = () => peer.iceGatheringState === "complete" && resolve();
      peer.onicegatheringstatechange();
      setTimeout(resolve, GATHER_MS);
    });
    return peer.localDescription.sdp;
  }

  // Pyodide would take an object with `next`, `send` and `close` for a generator.
  return {
    offer: step(async (apply) => {
      begin();
      offered = await peer.createOffer();
      return apply ? gathered(offered) : offered.sdp;
    }),
    answer: step(async (sdp) => {
      begin();
      await peer.setRemoteDescription({ type: "offer", sdp });
      return gathered(await peer.createAnswer());
    }),
    accept: step(async (sdp) => {
      if (!peer.localDescription) await peer.setLocalDescription(offered);
      await peer.setRemoteDescription({ type: "answer", sdp });
    }),
    async receive() {
      while (!waiting.length && !closed) await new Promise((resolve) => (wake = resolve));
      return waiting.shift();
    },
    post(text) {
      try {
        if (channel?.readyState === "open") channel.send(text);
      } catch {
        // Its buffer is full, so no one is listening. The heartbeat will tell.
      }
    },
    shut() {
      closed = true;
      wake?.();
      // A last message needs a moment to leave.
      setTimeout(() => peer?.close(), 500);
    },
  };
}
