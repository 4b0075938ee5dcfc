// The Worker that holds Clang, and turns a source into WebAssembly.
import { provide, serve } from '../worker.js';
import { createCompiler } from './compiler.js';

serve(async ({ files, ...parts }) => {
  provide(files);
  return createCompiler(parts);
});
