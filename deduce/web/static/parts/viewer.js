// Shows a page that the engine wrote, such as a write-up, over the screen.

import { button, make, showModal } from "./dom.js";

/**
 * @param {string} title
 * @param {string} html
 */
export function view(title, html) {
  const address = URL.createObjectURL(new Blob([html], { type: "text/html" }));
  const frame = make("iframe", { title, src: address, onload: () => frame.focus() });
  const controls = make(
    "form",
    { method: "dialog", className: "controls" },
    make("a", { className: "button", href: address, download: `${title}.html` }, "Save"),
    button("Print", () => frame.contentWindow?.print()),
    make("button", {}, "Close"),
  );
  const dialog = make("dialog", { className: "viewer", ariaLabel: title }, controls, frame);
  dialog.onclose = () => URL.revokeObjectURL(address);
  showModal(dialog);
}
