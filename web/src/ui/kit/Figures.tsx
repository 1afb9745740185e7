import type { ComponentChildren } from "preact";

type Items = (readonly [label: ComponentChildren, value: ComponentChildren])[];

/** Labels, each with its value. The class lays them out. */
export function Terms({ items, class: look }: { items: Items; class: string }) {
  return (
    <dl class={look}>
      {items.map(([label, value], at) => (
        <div key={at}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A row of numbers, each over its label. */
export const Figures = ({ items }: { items: Items }) => <Terms class="figures" items={items} />;

/** A bar that is filled to a share from 0 to 1. It is decoration, so put the number beside it. */
export const Meter = ({ share }: { share: number }) => (
  <span class="meter" style={{ "--share": Math.min(1, share) }} />
);
