import { useMemo, useState } from "preact/hooks";
import type { Choice, Part } from "../../engine/guessing/reviews";
import { coloursOf, type Reply } from "../../engine/guessing/turns";
import { classes, plural, withCommas } from "../kit/text";
import { WordLink } from "../kit/WordLink";
import { TONES } from "./captions";
import { type Box, treemap } from "./treemap";

/** The picture on the narrowest phone, in pixels. It stretches, and its labels stay one size. */
const FRAME: Box = { x: 0, y: 0, width: 124, height: 85 };
const across = (x: number) => `${(100 * x) / FRAME.width}%`;
const down = (y: number) => `${(100 * y) / FRAME.height}%`;

/** How a guess splits the candidates: a box for each reply, as large as its share of them. */
export function Split({ title, choice }: { title: string; choice: Choice }) {
  const { parts, reply, bits, expected } = choice;
  const figures = {
    Parts: parts.length,
    Bits: bits.toFixed(2),
    "Guesses to go": expected.toFixed(2),
  };
  const [pointed, setPointed] = useState<Part>();
  const sizes = parts.map(({ size }) => size);
  const boxes = useMemo(() => treemap(sizes, FRAME), [parts]);
  const shown = pointed ?? parts.find((part) => part.reply === reply);
  // There can be 200 parts, so a box is a bare `rect` unless it has room for a label.
  const draw = (part: Part, at: number) => {
    const { x, y, width, height } = boxes[at] ?? FRAME;
    const look = classes(part.reply === reply && "met", part === pointed && "pointed");
    const label = withCommas(part.size);
    const hasRoom = width > 7.5 * label.length + 3 && height > 13;
    return [
      <rect
        key="box"
        class={look || undefined}
        x={across(x)}
        y={down(y)}
        width={across(width)}
        height={down(height)}
        onPointerEnter={() => setPointed(part)}
      />,
      hasRoom && (
        <text key="label" x={across(x + width / 2)} y={down(y + height / 2)}>
          {label}
        </text>
      ),
    ];
  };
  return (
    <figure class="split stack gap-1 small">
      <figcaption class="spread">
        <span class="muted">{title}</span>
        <WordLink word={choice.word} />
      </figcaption>
      <svg
        role="img"
        aria-label={`${plural(parts.length, "part")}, the largest of ${plural(sizes[0] ?? 0, "word")}`}
        onPointerLeave={(event) => event.pointerType === "mouse" && setPointed(undefined)}
      >
        {parts.map(draw)}
      </svg>
      {shown && (
        <small class="spread">
          <SmallReply reply={shown.reply} /> {plural(shown.size, "word")}
        </small>
      )}
      <dl class="split-figures number">
        {Object.entries(figures).map(([name, figure]) => (
          <div key={name} class="spread">
            <dt class="muted">{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
    </figure>
  );
}

function SmallReply({ reply }: { reply: Reply }) {
  if (typeof reply === "number") return <b>{plural(reply, "jot")}</b>;
  return (
    <span class="split-reply" aria-hidden="true">
      {coloursOf(reply).map((colour, at) => (
        <i key={at} data-tone={TONES[colour]} />
      ))}
    </span>
  );
}
