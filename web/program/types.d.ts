type Runnable = 'python' | 'c' | 'cpp';

interface Language {
  id: string;
  name: string;
  /** The name that the source has in messages and commands. */
  file: string;
}

type Ending = import('#judge-api').RunEnding;

/** How a build or a run ended. `passed` only means that the program ended normally. */
interface Outcome {
  ending: Ending;
  /** In words. For a compiler error or a traceback, its first line stands alone. */
  detail?: string;
  /** In the user's source, from 1. */
  line?: number;
  notes?: string[];
}

interface RunResult extends Outcome {
  output: string;
  detail: string;
  notes: string[];
}

type Progress =
  | { stage: 'download'; what: string; loadedBytes: number; totalBytes: number }
  | { stage: 'start' | 'compile'; what: string };

interface BuildContext {
  signal: AbortSignal;
  onProgress: (progress: Progress) => void;
  /** Leaves `long` its 32 bits, as on Windows. */
  hasNarrowLong?: boolean;
}

/** What a language makes of a source: a failure, or a job for the Workers of a pool. */
type Built = { notes: string[]; caveats?: string[]; hasWideLong?: boolean } & (
  { failure: Outcome } | { pool: import('./pool.js').Pool; job: object }
);

/** A file of a runtime, as the site stores it. */
interface StoredFile {
  name: string;
  bytes: number;
}

/** scripts/site/program-files.mjs fills these in. */
declare const STORED_FILES: Record<string, StoredFile>;

declare module 'pyodide/pyodide.asm.mjs';
