/** From the easiest words to the hardest. Each grade holds a fifth of all expected points. */
export const GRADES = ["D", "C", "B", "A", "S"] as const;
export type Grade = (typeof GRADES)[number];

export const isHarder = (grade: Grade, than: Grade): boolean =>
  GRADES.indexOf(grade) > GRADES.indexOf(than);
