// The module that the pool's threads load.
export * from '../coach/searcher/tasks.ts';
