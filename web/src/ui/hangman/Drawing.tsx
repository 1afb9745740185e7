import { classes } from "../kit/text";

interface Props {
  lives: number;
  /** Whether the word was found, which sets the figure free. */
  freed?: boolean;
  evil?: boolean;
}

const GALLOWS = [
  "M66 151C67 112 65 64 66 18",
  "M58 20C88 18 122 19 152 19",
  "M66 48 94 20",
  "M142 20V44",
];
const FIGURE = [
  "M142 44a15 15 0 1 0 .01 0",
  "M142 74V106",
  "M142 82Q132 88 126 100",
  "M142 82Q152 88 158 100",
  "M142 106Q135 117 132 131h-5",
  "M142 106Q149 117 152 131h5",
];
const CHEERING = [
  ...FIGURE.slice(0, 2),
  "M142 86Q126 82 119 67",
  "M142 86Q158 82 165 67",
  ...FIGURE.slice(4),
];
const FACES = {
  calm: "M136.5 57v.5M147.5 57v.5M137.5 65q4.5 2 9 0",
  worried: "M136.5 57v.5M147.5 57v.5M137.5 66.5q4.5-3.5 9 0",
  lost: "m134.5 55 4 4m0-4-4 4m11-4 4 4m0-4-4 4M138 66h8",
  glad: "M134 57.5q2.5-3.5 5 0M145 57.5q2.5-3.5 5 0M135.5 63q6.5 7.5 13 0",
};
const CONFETTI = [
  "m108 52-5-5",
  "m123 38-2-7",
  "m161 38 2-7",
  "m176 52 5-5",
  "M102 72h-6",
  "M182 72h6",
];

const CLOUD = "M0 0a6 6 0 0 1 1-12 9 9 0 0 1 17-3 7.5 7.5 0 0 1 6 15z";
const CLOUDS = [
  "translate(186 104)",
  "translate(30 84) scale(.8)",
  "translate(104 -24)",
  "translate(-50 56)",
  "translate(270 70)",
];
const STARS =
  "M40 70h0M92 84h0M110 44h0M178 12h0M206 86h0M128-6h0M78-14h0M190-18h0M-8 50h0M-64 84h0M252 48h0M296 82h0";

/** The gallows. Each stroke still to come is a dotted line, so the lives left can be seen. */
export function Drawing({ lives, freed, evil }: Props) {
  const drawn = GALLOWS.length + FIGURE.length - lives;
  const face = freed ? "glad" : lives === 0 ? "lost" : lives <= 3 ? "worried" : "calm";
  return (
    <svg
      class={classes("hang-drawing", face)}
      viewBox="24 -4 196 184"
      preserveAspectRatio="xMidYMax"
      aria-hidden="true"
    >
      <Sky evil={evil} />
      <path fill="var(--far)" d="M-600 180V140H-260Q-130 104-20 134T190 128 420 130 840 140V180" />
      <g class="hang-gallows">
        <Strokes paths={freed ? GALLOWS.slice(0, 3) : GALLOWS} drawn={drawn} />
      </g>
      <path fill="var(--hill)" d="M-600 200V160H-120Q0 162 50 151T190 151 360 160H840V200" />
      <g class="hang-figure">
        <Strokes paths={freed ? CHEERING : FIGURE} drawn={freed ? 6 : drawn - GALLOWS.length} />
        {(freed || drawn > GALLOWS.length) && <path class="hang-face" d={FACES[face]} />}
        {freed && CONFETTI.map((path) => <path key={path} class="hang-confetti" d={path} />)}
      </g>
    </svg>
  );
}

function Strokes({ paths, drawn }: { paths: string[]; drawn: number }) {
  return (
    <>
      {paths.slice(Math.max(0, drawn)).map((path) => (
        <path key={path} class="hang-ghost" d={path} />
      ))}
      {paths.slice(0, Math.max(0, drawn)).map((path) => (
        <path key={`${path} drawn`} class="hang-stroke" d={path} pathLength={1} />
      ))}
    </>
  );
}

/** A sun and clouds by day, and a moon and stars in the dark theme. */
function Sky({ evil }: { evil?: boolean }) {
  return (
    <>
      <path stroke="var(--moon)" stroke-width="1.6" opacity="0.6" d={STARS} />
      {CLOUDS.map((place) => (
        <path key={place} fill="var(--cloud)" transform={place} d={CLOUD} />
      ))}
      {evil ? (
        <g class="hang-devil" fill="#e0614f" transform="translate(196 32)">
          <circle r="13" />
          <path d="M-12-4q-4-9-1-16 3 6 9 9M12-4q4-9 1-16-3 6-9 9" />
          <path stroke="#3a1216" stroke-width="1.6" d="m-8-5 5 3m11-3-5 3M-6 4q6 5 12 0" />
        </g>
      ) : (
        <g transform="translate(196 30)">
          <circle fill="var(--sun)" r="13" />
          <path fill="var(--moon)" d="M-2-12A12 12 0 1 0 11 5 10 10 0 0 1-2-12" />
        </g>
      )}
    </>
  );
}
