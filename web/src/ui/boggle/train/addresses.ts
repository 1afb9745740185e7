/** The trainer's pages. They are kept apart so that a link to one need not load its code. */

export const TRAIN = "#/train";
export const REVIEW = "#/train/review";
export const TODAY = "#/train/today";
export const PROGRESS = "#/train/progress";
