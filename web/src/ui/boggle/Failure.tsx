import { InputError } from "../../engine/errors";
import { ENGLISH, lexiconTitle } from "../../engine/words/language";
import { lexiconIn, NotInstalledError } from "../../storage/lexicons";
import { Button } from "../kit/Button";
import { Empty } from "../kit/Empty";
import { messageOf } from "../kit/text";
import { InstallLexicon } from "../shell/data/InstallLexicon";
import { MissingLanguage } from "../shell/data/MissingLanguage";
import { navigate } from "../shell/router";

interface Props {
  title: string;
  error: unknown;
  /** By default it opens the address again. */
  onRetry?: () => void;
  /** Goes on under ENABLE, if the error is that a lexicon is not installed. */
  onUseEnable: () => void;
  /** Why that lexicon is needed. */
  need?: string;
}

const reopen = () => navigate(location.hash, { replace: true });

/** Why a board, a link or the cards could not be loaded. A missing lexicon can be installed here. */
export function Failure({ title, error, onRetry = reopen, onUseEnable, need }: Props) {
  if (error instanceof NotInstalledError) {
    const { language = ENGLISH } = error;
    if (!lexiconIn(language)) return <MissingLanguage language={language} onInstalled={onRetry} />;
    const onDecline = language === ENGLISH ? onUseEnable : undefined;
    return (
      <Empty icon="download" title={`${lexiconTitle(error.lexicon)} is not installed`}>
        {need && <p>{need}</p>}
        <InstallLexicon name={error.lexicon} onInstalled={onRetry} onDecline={onDecline} />
      </Empty>
    );
  }
  const again = !(error instanceof InputError) && <Button onClick={onRetry}>Try again</Button>;
  return (
    <Empty icon="alert" title={title} actions={again}>
      {messageOf(error)}
    </Empty>
  );
}
