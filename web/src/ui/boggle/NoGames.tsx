import { Button } from "../kit/Button";
import { Empty } from "../kit/Empty";
import type { IconName } from "../kit/Icon";
import { RESUME } from "./current";

/** Shown in place of a history that has no games yet. */
export function NoGames(props: { icon: IconName; title: string; href?: string; children: string }) {
  const play = (
    <Button kind="primary" href={props.href ?? RESUME}>
      Play
    </Button>
  );
  return <Empty {...props} actions={play} />;
}
