// Handing a field's text on: by the clipboard, or by the system's share sheet.

/** Resolves to what the player should be told. */
export async function copy(field) {
  field.select();
  // A page served over plain HTTP on a club's network has no clipboard API.
  const isCopied = navigator.clipboard
    ? await navigator.clipboard.writeText(field.value).then(() => true, () => false)
    : document.execCommand("copy");
  return isCopied ? "Skopiowano." : "Tekst jest zaznaczony. Skopiuj go ręcznie.";
}

/** Make `button` share the link in `field`, or hide it in a browser that cannot. */
export function offerShareSheet(button, field, report) {
  button.hidden = !navigator.share;
  button.addEventListener("click", async () => {
    try {
      await navigator.share({ url: field.value });
    } catch (error) {
      // The player has closed the sheet, or it is still open.
      if (["AbortError", "InvalidStateError"].includes(error.name)) return;
      report("Przeglądarka nie pozwoliła udostępnić linku. Skopiuj go i wyślij samodzielnie.");
    }
  });
}
