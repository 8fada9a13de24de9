// <sand-timer until full> draws the sand as it runs. Python says when it has run out.

const LAST_CALL = 10;
const BULBS = "M10 7c0 15 10 19 12 25-2 6-12 10-12 25h28c0-15-10-19-12-25 2-6 12-10 12-25z";
const GLASS = `
  <svg part="glass" viewBox="0 0 48 64" aria-hidden="true" stroke-linejoin="round">
    <path d="${BULBS}" fill="#ffffff24" stroke="#dcecff" stroke-width="2"/>
    <clipPath id="glass"><path d="${BULBS}"/></clipPath>
    <path id="sand" fill="currentColor" clip-path="url(#glass)"/>
    <path d="M8 6h32M8 58h32" stroke="#d9925a" stroke-width="6" stroke-linecap="round"/>
  </svg><span part="seconds"></span>`;

class SandTimer extends HTMLElement {
  static observedAttributes = ["until"];
  #ticks = 0;

  constructor() {
    super();
    this.attachShadow({ mode: "open" }).innerHTML = GLASS;
  }

  connectedCallback() {
    this.#draw();
    this.#ticks = setInterval(() => this.#draw(), 250);
  }

  disconnectedCallback() {
    clearInterval(this.#ticks);
  }

  attributeChangedCallback() {
    this.#draw();
  }

  #draw() {
    const [until, full] = ["until", "full"].map((name) => Number(this.getAttribute(name)));
    const left = Math.max(until - Date.now(), 0);
    const seconds = Math.ceil(left / 1000);
    const figure = this.shadowRoot.querySelector("span");
    if (figure.textContent === String(seconds)) return;
    const share = Math.min(left / full, 1);
    const [top, heap] = [32 - 21 * Math.sqrt(share), 57 - 19 * (1 - share)];
    const sand = `M0 ${top}H48V32H0zM23.2 31h1.6v26h-1.6zM0 58V${heap + 6}l24-8 24 8V58z`;
    this.shadowRoot.getElementById("sand").setAttribute("d", sand);
    figure.textContent = seconds;
    for (const part of this.shadowRoot.children) part.part.toggle("late", seconds <= LAST_CALL);
  }
}

customElements.define("sand-timer", SandTimer);
