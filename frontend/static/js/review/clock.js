// A longer pause counts as this much work, and the rest as a break.
const IDLE_S = 30;

/** Measures the time for which a person is at work on the page. */
export class ActiveClock {
  #lastMs = performance.now();
  #seconds = 0;

  constructor() {
    for (const type of ["keydown", "pointerdown", "pointermove", "wheel"]) {
      addEventListener(type, () => this.#tick(), { capture: true, passive: true });
    }
  }

  get idleSeconds() {
    return (performance.now() - this.#lastMs) / 1000;
  }

  /** The active seconds since this was last called. */
  take() {
    const seconds = this.#seconds;
    this.#seconds = 0;
    return seconds;
  }

  #tick() {
    this.#seconds += Math.min(this.idleSeconds, IDLE_S);
    this.#lastMs = performance.now();
  }
}
