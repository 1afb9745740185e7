import { useMemo, useState } from "preact/hooks";
import { coloursOf, type Reply } from "../../engine/guessing/turns";
import type { Appraisal, Group } from "../../network/guessing";
import { classes, plural } from "../kit/text";
import { WordLink } from "../kit/WordLink";
import { TONES } from "./captions";
import { type Box, treemap } from "./treemap";

interface Props {
  title: string;
  guess: Appraisal;
  groups: Group[];
  /** The reply that the secret gives this guess. */
  reply: Reply;
}

const FRAME: Box = { x: 0, y: 0, width: 160, height: 110 };

/** How a guess splits the candidates: a box for each reply, as large as its share of them. */
export function Split({ title, guess, groups, reply }: Props) {
  const [pointed, setPointed] = useState<Group>();
  const sizes = groups.map(({ size }) => size);
  const boxes = useMemo(() => treemap(sizes, FRAME), [groups]);
  const shown = pointed ?? groups.find((group) => group.reply === reply);
  return (
    <figure class="split">
      <figcaption>
        <span class="muted">{title}</span>
        <WordLink word={guess.word} />
      </figcaption>
      <svg
        viewBox={`0 0 ${FRAME.width} ${FRAME.height}`}
        role="img"
        aria-label={`${plural(groups.length, "group")}, the largest of ${plural(sizes[0] ?? 0, "word")}`}
        onPointerLeave={(event) => event.pointerType === "mouse" && setPointed(undefined)}
      >
        {groups.map((group, at) => (
          <GroupBox
            key={group.reply}
            group={group}
            box={boxes[at] ?? FRAME}
            class={classes(group.reply === reply && "met", group === pointed && "pointed")}
            onPoint={() => setPointed(group)}
          />
        ))}
      </svg>
      {shown && (
        <p class="split-key">
          <SmallReply reply={shown.reply} /> {plural(shown.size, "word")}
        </p>
      )}
      <dl class="split-figures number">
        <dt>Groups</dt>
        <dd>{groups.length}</dd>
        <dt>Bits</dt>
        <dd>{guess.bits.toFixed(2)}</dd>
        <dt>Guesses to go</dt>
        <dd>{guess.expected.toFixed(2)}</dd>
      </dl>
    </figure>
  );
}

function GroupBox(props: { group: Group; box: Box; class: string; onPoint: () => void }) {
  const { x, y, width, height } = props.box;
  const label = props.group.size.toLocaleString("en");
  const hasRoom = width > 6.5 * label.length + 4 && height > 14;
  return (
    <g class={props.class} onPointerEnter={props.onPoint}>
      <rect {...props.box} rx={Math.min(4, width / 5, height / 5)} />
      {hasRoom && (
        <text x={x + width / 2} y={y + height / 2}>
          {label}
        </text>
      )}
    </g>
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
