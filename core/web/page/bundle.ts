/** The page's modules, assets and metadata by name, as core/tools/export/Page.cpp writes them. */
export type Resources = ReadonlyMap<string, Uint8Array<ArrayBuffer>>;

export const encodeText = (text: string): Uint8Array => new TextEncoder().encode(text);
export const decodeText = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);

/** `base64` is gzip data: for each resource its name and its bytes, each after a 32-bit size. */
export async function decodeBundle(base64: string): Promise<Resources> {
  const characters = atob(base64);
  const compressed = new Uint8Array(characters.length);
  for (let index = 0; index < characters.length; index++) {
    compressed[index] = characters.charCodeAt(index);
  }
  const stream = new Blob([compressed]).stream().pipeThrough(new DecompressionStream("gzip"));
  const buffer = await new Response(stream).arrayBuffer();

  let offset = 0;
  const readField = (): Uint8Array<ArrayBuffer> => {
    const field = new Uint8Array(buffer, offset + 4, new DataView(buffer).getUint32(offset, true));
    offset += 4 + field.length;
    return field;
  };
  const resources = new Map<string, Uint8Array<ArrayBuffer>>();
  while (offset < buffer.byteLength) {
    resources.set(decodeText(readField()), readField());
  }
  return resources;
}

export function getResource(resources: Resources, name: string): Uint8Array<ArrayBuffer> {
  const bytes = resources.get(name);
  if (!bytes) {
    throw new Error(`the page has no resource "${name}"`);
  }
  return bytes;
}
