import { Guesser } from "../../engine/hangman/guesser";
import { KnownWords } from "../../engine/hangman/words";
import { languageOf } from "../../engine/words/language";
import { serve } from "../../storage/workers";

export const calls = serve(({ file, code }: { file: Uint8Array; code: string }) => {
  const guesser = new Guesser(new KnownWords(file), languageOf(code));
  return { hint: guesser.hint.bind(guesser), play: guesser.play.bind(guesser) };
});
