import "./chart.css";

/** From 0 to 1, rightwards and upwards. */
type Point = [x: number, y: number];

interface Props {
  /** What a screen reader hears. */
  title: string;
  /** The labels of the level lines, from the top down. */
  scale: string[];
  /** The labels of the left and right ends. */
  ends: [string, string];
  line: Point[];
  /** A second series, drawn as a dashed line or as dots. */
  dashes?: Point[];
  dots?: Point[];
}

const place = ([x, y]: Point) => `${(100 * x).toFixed(2)},${(100 - 100 * y).toFixed(2)}`;

/** Points for values from 0 to 1, evenly spaced from left to right. */
export const inTurn = (values: number[]): Point[] =>
  values.map((value, at) => [values.length > 1 ? at / (values.length - 1) : 0.5, value]);

export function Chart({ title, scale, ends, line, dashes, dots = [] }: Props) {
  const levels = scale.map((_, at) => `M${place([0, at / (scale.length - 1)])}H100`);
  return (
    <div class="chart muted number" style={{ "--dot": dots.length > 60 ? "4px" : "7px" }}>
      <div class="chart-scale spread">
        {scale.map((label) => (
          <span key={label}>{label}</span>
        ))}
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img">
        <title>{title}</title>
        <path class="rules" d={levels.join("")} />
        <path class="dots" d={dots.map((dot) => `M${place(dot)}h0`).join("")} />
        {dashes && <polyline class="dashes" points={dashes.map(place).join(" ")} />}
        <polyline points={line.map(place).join(" ")} />
      </svg>
      <div class="chart-dates spread">
        <span>{ends[0]}</span>
        <span>{ends[1]}</span>
      </div>
    </div>
  );
}
