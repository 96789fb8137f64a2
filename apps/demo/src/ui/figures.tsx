import type { VNode } from "preact";

/** A row of big numbers, each under its name. One that is undefined is left out. */
export function Figures({
  of,
}: {
  of: Readonly<Record<string, string | number | undefined>>;
}): VNode {
  const known = Object.entries(of).filter(([, figure]) => figure !== undefined);
  return (
    <dl class="figures">
      {known.map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
