import { Guesser } from "../../engine/hangman/guesser";
import { KnownWords } from "../../engine/hangman/words";
import { serve } from "../../storage/workers";

export const calls = serve((file: Uint8Array) => {
  const guesser = new Guesser(new KnownWords(file));
  return { hint: guesser.hint.bind(guesser), play: guesser.play.bind(guesser) };
});
