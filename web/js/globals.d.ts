// The types that nearly every file names.
type App = ReturnType<typeof import('./app.js').createApp>;
type Engine = import('#page-api').MainModule;
type Status = import('#page-api').Status;
type Course = import('../learn/course.js').Course<any>;

interface Window {
  /** From boot.js to main.js; no part of the public interface. */
  chipboardBinary: Promise<WebAssembly.Module>;
  chipboard: {
    ready: Promise<void>;
    cellCenter(row: number, column: number): { x: number; y: number } | null;
    controlBox(label: string): { x: number; y: number; width: number; height: number } | null;
    stats(): { frames: number; frameMs: number; vertices: number; heapBytes: number };
    runProgram(source: string): Promise<object>;
    runCase(text: string): Promise<object>;
  };
}

// scripts/site/bundler.mjs provides the rest.
declare const IS_ONE_FILE: boolean;
declare module '*-wasm' {
  const url: string;
  export default url;
}
declare module '*?worker' {
  const url: string;
  export default url;
}
declare module '*.css' {
  const text: string;
  export default text;
}
declare module '*.html' {
  const text: string;
  export default text;
}
