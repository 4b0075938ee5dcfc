// Runs Clang, in the Worker and when the site is built.

/**
 * Takes its product from standard output. The package copies a whole file for each block that is written
 * to it, which takes minutes for an object with a large array.
 * @param {string[]} command
 * @param {import('@yowasp/clang').Tree} files
 * @param {import('@yowasp/clang').RunOptions} options
 */
export async function clangOutput(command, files, options = {}) {
  const { runLLVM } = await import('@yowasp/clang');
  let product = new Uint8Array(2 ** 16);
  let size = 0;
  /** @param {Uint8Array | null} bytes */
  function stdout(bytes) {
    if (!bytes) return;
    if (size + bytes.length > product.length) {
      const larger = new Uint8Array(2 * (size + bytes.length));
      larger.set(product);
      product = larger;
    }
    product.set(bytes, size);
    size += bytes.length;
  }
  await runLLVM([...command, '-o', '-'], files, {
    fetchProgress() {},
    decodeASCII: false,
    ...options,
    stdout,
  });
  return product.subarray(0, size);
}
