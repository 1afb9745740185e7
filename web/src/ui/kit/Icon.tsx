/** Outlines on a grid of 24. */
const PATHS = {
  add: "M12 5v14M5 12h14",
  alert: "M12 4 3 19.5h18zM12 10v4.5M12 17v.01",
  back: "m14.5 5-7 7 7 7",
  backspace: "M9 5h11v14H9l-6-7zM11.5 9.5l5 5M16.5 9.5l-5 5",
  board: "M4 4h6.5v6.5H4zM13.5 4H20v6.5h-6.5zM4 13.5h6.5V20H4zM13.5 13.5H20V20h-6.5z",
  book: "M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5v13",
  bulb: "M9.5 20.5h5M9.5 17c0-2.5-3.5-3.5-3.5-7.5a6 6 0 0 1 12 0c0 4-3.5 5-3.5 7.5z",
  cards: "M4 6.5h10.5V20.5H4zM9.5 3.5l11 2.5-3 12M7 16.5l2.25-6 2.25 6M7.8 14.7h3",
  chart: "M4 4v16h16M8 15l3.5-4.5 3 2.5L19.5 7",
  check: "m5 12.5 4.5 4.5L19 7.5",
  close: "m6 6 12 12M18 6 6 18",
  copy: "M9 9h11v11H9zM15 5.5V4H4v11h1.5",
  down: "m6 9.5 6 6 6-6",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  flag: "M6 21V4M6 4.5h12.5L15.5 9l3 4.5H6",
  forward: "m9.5 5 7 7-7 7",
  help: "M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17M9.6 9.7a2.4 2.4 0 1 1 3.6 2.1c-.8.5-1.2.9-1.2 1.7M12 16.5v.01",
  home: "M4.5 10.5 12 4l7.5 6.5V20h-5v-5.5h-5V20h-5z",
  keyboard: "M3 6.5h18v11H3zM7 10.5h.01M10.3 10.5h.01M13.7 10.5h.01M17 10.5h.01M8.5 14h7",
  list: "M9 6.5h11M9 12h11M9 17.5h11M4.5 6.5h.01M4.5 12h.01M4.5 17.5h.01",
  offline: "M4 4l16 16M8 9a4.5 4.5 0 0 0-.5 9H17M11 6.2A5.5 5.5 0 0 1 17.5 11a3.5 3.5 0 0 1 3.2 5",
  pause: "M9 6v12M15 6v12",
  pencil: "m4 20 1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  play: "M8 5.5v13l10.5-6.5z",
  refresh: "M19.5 12a7.5 7.5 0 1 1-2.5-5.6L19.5 9M19.5 4.5V9H15",
  repeat: "M5 11V7h14l-3-3M19 13v4H5l3 3",
  search: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15.5 15.5 20 20",
  settings:
    "M4 7.5h9M18 7.5h2M4 16.5h2M11 16.5h9M15.5 5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5M8.5 14a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5",
  share: "M12 15V3.5M8 7l4-4 4 4M8 11H5v9h14v-9h-3",
  short: "M3.5 12H10M7 9l3 3-3 3M20.5 12H14M17 9l-3 3 3 3",
  undo: "M8.5 5 4 9.5 8.5 14M4 9.5h11a4.75 4.75 0 0 1 0 9.5h-4",
  upload: "M12 15.5v-11M7.5 8.5 12 4l4.5 4.5M5 20h14",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
