/** Paints a character that the built-in font lacks, with the browser's fonts. */
export function paintGlyph(codePoint: number, width: number, height: number): Uint8Array {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context || width * height === 0) {
    return new Uint8Array(width * height);
  }
  context.font = `${0.8 * height}px monospace`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.fillText(String.fromCodePoint(codePoint), width / 2, 0.55 * height, width);
  const { data } = context.getImageData(0, 0, width, height);
  return new Uint8Array(data.filter((_, index) => index % 4 === 3));
}
