// Where a picture file is dropped, or chosen, to become a definition's art or icon.

import { el } from "../../shell/dom.js";

const FIELDS = { art: "Art", icon: "Icon" };

/** @param {(field: string, file: File) => unknown} add */
export function artworkPanel(add) {
  const targets = Object.entries(FIELDS).map(([field, name]) => {
    const take = (/** @type {FileList | null | undefined} */ files) => files?.[0] && add(field, files[0]);
    const chooser = /** @type {HTMLInputElement} */ (
      el("input", {
        type: "file",
        accept: ".png,.jpg,.jpeg,.svg,.gif,.webp",
        "aria-label": `${name} file`,
        onchange() {
          take(chooser.files);
          chooser.value = "";
        },
      })
    );
    const ondragover = (/** @type {DragEvent} */ event) => event.preventDefault();
    const ondrop = (/** @type {DragEvent} */ event) => {
      event.preventDefault();
      event.stopPropagation();
      take(event.dataTransfer?.files);
    };
    return el("label", { ondragover, ondrop }, el("b", {}, name), ": drop or choose a picture", chooser);
  });
  return el("div", { class: "artwork" }, targets);
}
