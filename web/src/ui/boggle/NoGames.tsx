import { Button } from "../kit/Button";
import { Empty } from "../kit/Empty";
import type { IconName } from "../kit/Icon";
import { RESUME } from "./current";

/** What stands in for a history, until there is one. */
export function NoGames(props: { icon: IconName; title: string; children: string }) {
  const play = (
    <Button kind="primary" href={RESUME}>
      Play
    </Button>
  );
  return <Empty {...props} actions={play} />;
}
