// <room-gauge wide> tells Python whenever it is wrong about whether the screen has room for two boards side by side.

const roomForTwo = matchMedia("(min-width: 700px) and (min-height: 520px)");

class RoomGauge extends HTMLElement {
  #tell = () => {
    if (!this.isConnected || this.hasAttribute("wide") === roomForTwo.matches) return;
    const detail = { action: "room", arg: roomForTwo.matches ? "wide" : "narrow" };
    this.dispatchEvent(new CustomEvent("act", { bubbles: true, detail }));
  };

  connectedCallback() {
    roomForTwo.addEventListener("change", this.#tell);
    // Python is still drawing.
    setTimeout(this.#tell);
  }

  disconnectedCallback() {
    roomForTwo.removeEventListener("change", this.#tell);
  }
}

customElements.define("room-gauge", RoomGauge);
