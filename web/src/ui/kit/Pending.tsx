import { Loading } from "./Empty";
import { Trouble } from "./Trouble";

type Props = { error: unknown; retry: () => void; children?: string };

/** Stands in for an answer from `useAnswer`: says that it is on its way, or why it failed. */
export const Pending = ({ error, retry, children }: Props) =>
  error ? <Trouble error={error} onRetry={retry} /> : <Loading>{children}</Loading>;
