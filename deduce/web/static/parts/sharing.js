// Hands a link to the user.

import { linkTo } from "../address.js";
import { button, make } from "./dom.js";
import { notice } from "./notices.js";

/**
 * The link is shown as well, since a browser may refuse the clipboard.
 * @param {string} address
 */
export async function share(address) {
  const field = make("input", { value: linkTo(address), readOnly: true, ariaLabel: "The link" });
  let said = "Link copied.";
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    said = "Copy this link.";
  }
  document.querySelector(".notice.shared")?.remove();
  const shown = notice(
    said,
    field,
    button("Close", () => shown.remove()),
  );
  shown.classList.add("shared");
  field.select();
}
