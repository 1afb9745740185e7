/** Ways to wait, and to share what is being waited for. */

export const pause = (ms: number): Promise<void> => new Promise((done) => setTimeout(done, ms));

/** Settles once the next frame has been drawn. */
export const painted = (): Promise<void> => new Promise(requestAnimationFrame).then(() => pause(0));

interface Sharing<Subject> {
  /** What makes two subjects the same, if not their identity. */
  key?: (subject: Subject) => unknown;
  /** How long a result is kept, in ms, if not for good. */
  keepFor?: number;
}

/** Shares one load of each subject among its callers. A failed load is forgotten. */
export function sharedLoads<Subject, Value>(
  load: (subject: Subject) => Promise<Value>,
  { key = (subject) => subject, keepFor }: Sharing<Subject> = {},
): (subject: Subject) => Promise<Value> {
  const loads = new Map<unknown, Promise<Value>>();
  return (subject) => {
    const known = loads.get(key(subject));
    if (known) return known;
    const loading = load(subject);
    const forget = () => loads.delete(key(subject));
    loading.then(() => keepFor && setTimeout(forget, keepFor), forget);
    loads.set(key(subject), loading);
    return loading;
  };
}

/** Lets a call join the one that is under way. */
export function oneAtATime<Value>(run: () => Promise<Value>): () => Promise<Value> {
  let running: Promise<Value> | undefined;
  return () => {
    running ??= run().finally(() => {
      running = undefined;
    });
    return running;
  };
}
