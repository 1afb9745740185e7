import { useRef, useState } from "preact/hooks";
import { exportBackup, type Imported, importBackup } from "../../../storage/backup/transfer";
import { notBackedUp, postponeReminder } from "../../../storage/keeping";
import { adoptImported } from "../../boggle/current";
import { Button } from "../../kit/Button";
import { capitalised, listed, messageOf, plural } from "../../kit/text";
import { useAsync } from "../../kit/useAsync";

export function Backups() {
  const chooser = useRef<HTMLInputElement>(null);
  const [job, setJob] = useState<{ run: () => Promise<string>; ifFailed: string }>();
  const { fresh: report, error, loading } = useAsync(async () => job?.run(), [job]);
  const isBusy = job && loading;
  const onExport = () => setJob({ run: downloadBackup, ifFailed: "Nothing was exported." });
  const onChosen = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const [file] = input.files ?? [];
    if (file) setJob({ run: () => restore(file), ifFailed: "Nothing was changed." });
    input.value = ""; // so that choosing the same file again counts as a change
  };

  return (
    <div class="stack gap-2">
      <div class="halves gap-2">
        <Button icon="download" disabled={isBusy} onClick={onExport}>
          Export
        </Button>
        <Button icon="upload" disabled={isBusy} onClick={() => chooser.current?.click()}>
          Import
        </Button>
        <input ref={chooser} type="file" hidden onChange={onChosen} />
      </div>
      <p class="field-hint">
        A backup holds your games, decks and settings. Import merges it with what is here, and also
        reads backups from scheibo/boggle.
      </p>
      <div role="status">
        {report && <p class="notice data-outcome done">{report}</p>}
        {!!error && (
          <p class="notice data-outcome error">{`${messageOf(error)} ${job?.ifFailed}`}</p>
        )}
      </div>
    </div>
  );
}

async function downloadBackup(): Promise<string> {
  const files = await exportBackup();
  files.forEach(download);
  postponeReminder();
  if (files.length === 1) return `Exported ${files[0]?.name}.`;
  return (
    `This backup is too large for one file, so it is in ${files.length}. ` +
    "Check that your browser saved them all. To restore it, import each one."
  );
}

function download(file: File): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

async function restore(file: File): Promise<string> {
  const wasBackedUp = (await notBackedUp()) === 0;
  const imported = await importBackup(file);
  if (imported.game.added > 0) await adoptImported();
  // The imported games are in a backup already, so they are no reason for a reminder.
  if (wasBackedUp) postponeReminder();
  return describe(imported);
}

function describe(imported: Imported): string {
  const sentences = (["added", "changed", "deleted"] as const).flatMap((verb) => {
    const parts = Object.entries(imported).flatMap(([noun, { [verb]: count }]) =>
      count ? [plural(count, noun)] : [],
    );
    return parts.length ? `${capitalised(verb)} ${listed(parts)}.` : [];
  });
  return sentences.join(" ") || "Everything in this backup is here already.";
}
