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
