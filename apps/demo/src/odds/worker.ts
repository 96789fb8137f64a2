import { run, type Input, type Job } from "./jobs.ts";

addEventListener("message", ({ data }: MessageEvent<{ job: Job; input: Input<Job> }>) => {
  postMessage(run(data.job, data.input));
});
