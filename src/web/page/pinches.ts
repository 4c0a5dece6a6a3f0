// Ctrl and the wheel, or a pinch on a touchpad, zoom the tree of calls around the pointer.

import { around } from "../../view/export/js/dom.js";

/** One notch of a wheel, in pixels. A pinch comes as many small turns. */
const NOTCH = 40;

export function listenToPinches(zoom: (value: string) => void): void {
  let turned = 0;
  const listen = (event: WheelEvent) => {
    const bars = around(event, "#tree .bars");
    if (!bars || !event.ctrlKey) return;
    event.preventDefault();
    turned += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * NOTCH;
    if (Math.abs(turned) < NOTCH) return;
    const box = bars.getBoundingClientRect();
    const place = Math.round((1000 * Math.max(event.clientX - box.left, 0)) / box.width);
    zoom(`${turned < 0 ? "in" : "out"}@${place}`);
    turned = 0;
  };
  document.addEventListener("wheel", listen, { passive: false });
}
