/** An ID, link, board or backup that cannot be read. The message is written for the player. */
export class InputError extends Error {}
