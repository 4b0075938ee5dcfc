// The type that most of the tester's files name.
type Judge = import('comlink').Remote<import('./judge/worker.js').Api>;
