import type { ComponentType } from "preact";
import { Fault } from "./Trouble";
import { useAsync } from "./useAsync";

/** A view whose code is loaded apart, so that the first board does not wait for it. */
export function loadedApart<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  let View: ComponentType<Props> | undefined;
  const preload = async () => {
    View ??= await load();
  };
  return function Apart(props: Props) {
    const { error } = useAsync(preload, []);
    if (View) return <View {...props} />;
    return <Fault>{!!error && "Part of the app could not be loaded. Check the connection."}</Fault>;
  };
}
