import type { ComponentProps } from "preact";
import { isPhrase } from "../../engine/hangman/pattern";
import { Ending } from "../kit/Ending";

/** An ending whose secret may be a phrase. A phrase has no definition, so it joins the note. */
export function SecretEnding({ secret = "", note, ...rest }: ComponentProps<typeof Ending>) {
  if (!isPhrase(secret)) return <Ending {...rest} secret={secret} note={note} />;
  return <Ending {...rest} note={`It was ${secret}. ${note ?? ""}`} />;
}
