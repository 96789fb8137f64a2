import { useEffect, useRef, useState } from "preact/hooks";
import type { Input, Job, Output } from "./jobs.ts";

export interface Progress<Name extends Job> {
  /** The latest answer. While `isBusy`, it belongs to an earlier input. */
  readonly output: Output<Name> | undefined;
  readonly isBusy: boolean;
  readonly problem: string | undefined;
}

const FAILED = "The odds could not be worked out. Reload the page to try again.";

/** Runs a job in a worker whenever its input changes. New input cancels a run that is under way. */
export function useJob<Name extends Job>(
  job: Name,
  input: Input<Name> | undefined,
): Progress<Name> {
  const key = JSON.stringify([input]);
  const idleWorker = useRef<Worker | undefined>(undefined);
  const [answer, setAnswer] = useState<{ key: string; output?: Output<Name>; problem?: string }>();

  useEffect(() => {
    if (input === undefined) return undefined;
    const worker =
      idleWorker.current ?? new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    idleWorker.current = undefined;
    worker.onmessage = ({ data }: MessageEvent<Output<Name>>): void => {
      idleWorker.current = worker;
      setAnswer({ key, output: data });
    };
    worker.onerror = (): void => setAnswer({ key, problem: FAILED });
    worker.postMessage({ job, input });
    // A busy worker hears no message, so ending it is the only way to cancel.
    return () => {
      if (idleWorker.current !== worker) worker.terminate();
    };
  }, [job, key]);

  useEffect(() => () => idleWorker.current?.terminate(), []);

  return { output: answer?.output, isBusy: answer?.key !== key, problem: answer?.problem };
}
