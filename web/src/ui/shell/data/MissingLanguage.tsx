import type { Language } from "../../../engine/words/language";
import { Empty } from "../../kit/Empty";
import { InstallLexicon } from "./InstallLexicon";

interface Props {
  language: Language;
  /** What is in that language. */
  what?: "link" | "game";
  onInstalled?: () => void;
}

/** Says that this site has no words in a language, and how to get them. */
export function MissingLanguage({ language, what = "link", onInstalled }: Props) {
  return (
    <Empty icon="alert" title={`This ${what} is in ${language.name}, which this site lacks`}>
      <InstallLexicon name={language.code} onInstalled={onInstalled} />
    </Empty>
  );
}
