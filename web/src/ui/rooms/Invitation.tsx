import { encode } from "uqr";
import { get } from "../../network/api";
import { Button, IconButton } from "../kit/Button";
import { copy, linkTo, share } from "../kit/share";
import { useAsync } from "../kit/useAsync";
import "./rooms.css";

const isOnLoopback = () => ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

interface Props {
  /** Its place in the app. */
  address: string;
  /** Shown large, where the game has a field to type it in. */
  code?: string;
  message: string;
}

/** The ways into a room or a list: a QR code, a code and a link. */
export function Invitation({ address, code, message }: Props) {
  // A phone cannot open "localhost", so a host there hands out the server's network address.
  const { value: network, loading } = useAsync(
    async () => (isOnLoopback() ? (await get<{ address: string | null }>("rooms")).address : null),
    [],
  );
  const link = network ? `${network}/${address}` : linkTo(address);
  return (
    <div class="invitation centred">
      <QrCode text={link} />
      <div class="stack">
        {code && (
          <p>
            <span class="field-hint">Room code</span>
            <b class="room-code">{code}</b>
          </p>
        )}
        <Button icon="share" onClick={() => share(message, link)}>
          Share
        </Button>
      </div>
      <div class="line gap-1">
        <input
          class="input small"
          aria-label="Invitation link"
          readOnly
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
        <IconButton icon="copy" label="Copy the link" onClick={() => copy(link)} />
      </div>
      {isOnLoopback() && !loading && !network && (
        <p class="field-hint">
          This opens only on this computer. For phones, start the server with{" "}
          <code>anadrome serve --host 0.0.0.0</code>
        </p>
      )}
    </div>
  );
}

/** A longer link makes a code that is too fine for a phone's screen to show. */
const LONGEST_QR = 2000;
/** A code with more squares than this to a side takes the whole width. */
const FINE_QR = 57;

function QrCode({ text }: { text: string }) {
  if (text.length > LONGEST_QR)
    return <p class="field-hint">This link is too long for a QR code, and some apps may cut it.</p>;
  const { data, size } = encode(text, { border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      class={size > FINE_QR ? "qr-code fine" : "qr-code"}
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label="QR code of the link"
    >
      <path d={squares.join("")} />
    </svg>
  );
}
