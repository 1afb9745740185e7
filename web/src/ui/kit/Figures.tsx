import type { ComponentChildren } from "preact";

/** A row of numbers, each over its label. */
export function Figures({ items }: { items: [label: string, value: ComponentChildren][] }) {
  return (
    <dl class="figures">
      {items.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A bar that is filled to a share from 0 to 1. It is decoration, so put the number beside it. */
export const Meter = ({ share }: { share: number }) => (
  <span class="meter" style={{ "--share": Math.min(1, share) }} />
);
