import { useEffect, useState } from "react";
import { download, type SheetFormat } from "../api/download";
import { useSession } from "../api/session";
import type { Operation } from "../api/types";
import type { JsonObject } from "../json/json";
import { NO_LIMIT } from "../runs/RemovalConsent";
import { usePlanning } from "../runs/usePlanning";
import { useRun } from "../runs/useRun";
import { fixedPairs } from "./fixed";
import type { Mapping, Overview, Reading, Start, SyncSettings } from "./types";

export interface Settings {
  file?: File;
  reading: Reading;
  mapping: Mapping;
  fixed: JsonObject;
  start: Start;
  /** The warning that the user agreed to, for a write that replaces what it cannot read. */
  replace?: string;
  allowUnknownKeys?: boolean;
  /** Only where the rows are whole objects of a kind. */
  sync?: SyncSettings;
}

/** Long enough to let typing finish. */
const SETTLING_MILLISECONDS = 250;

function bodyOf(
  operation: Operation,
  { file, reading, mapping, fixed, start, replace, allowUnknownKeys, sync }: Settings,
  more = {},
): Blob {
  const options = {
    ...reading,
    map: [...mapping].filter(([, place]) => place !== null),
    ignore: [...mapping.keys()].filter((header) => mapping.get(header) === null),
    fixed: fixedPairs(operation, fixed),
  };
  const request = {
    source: file?.name,
    options,
    start,
    replace: replace !== undefined,
    maxChanges: NO_LIMIT,
    allowUnknownKeys,
    ...sync,
    ...more,
  };
  return new Blob([JSON.stringify(request), "\n", file ?? ""]);
}

/** One sheet's way from a file to a run. Any change drops the plan, so what is confirmed is what was shown. */
export function useSheet(operation: Operation, firstStart: Start, syncedKind?: string) {
  const { key: org } = useSession();
  const [settings, setSettings] = useState<Settings>({
    reading: {},
    mapping: new Map(),
    fixed: {},
    start: firstStart,
    sync: syncedKind ? {} : undefined,
  });
  const { planning, start: startPlan, stop: stopPlan, clear: clearPlan } = usePlanning<Overview>();
  const { run, apply, stop: stopRun, clear: clearRun } = useRun();
  const url = syncedKind
    ? `/api/syncs/${encodeURIComponent(syncedKind)}`
    : `/api/sheets/${encodeURIComponent(operation.name)}`;

  useEffect(() => {
    if (!settings.file) return;
    const check = () => void startPlan(`${url}/plan`, { org, body: bodyOf(operation, settings) });
    const timer = setTimeout(check, SETTLING_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [settings, operation, url, org, startPlan]);

  // The columns stay on show while the next plan is made, so that the control in use keeps its focus.
  const [overview, setOverview] = useState<Overview>();
  const latest = planning?.sheet;
  if (latest && latest !== overview) setOverview(latest);

  // A choice for a column that this file lacks would be a problem with nothing to settle it.
  const present = [...settings.mapping].filter(([header]) => latest?.columns.some((own) => own.header === header));
  if (latest && present.length < settings.mapping.size) setSettings({ ...settings, mapping: new Map(present) });

  function change(changes: Partial<Settings>) {
    clearPlan();
    clearRun();
    setSettings((former) => ({ ...former, ...changes }));
  }

  return {
    operation,
    url,
    settings,
    overview,
    planning,
    run,
    change,
    stop: run ? stopRun : stopPlan,
    choose: (file: File) => {
      setOverview(undefined);
      // The columns are kept for a mended file or a sheet of failures, but its layout and encoding may differ.
      const { dateOrder, decimal, timeZone } = settings.reading;
      const reading = { dateOrder, decimal, timeZone };
      change({
        file,
        reading,
        replace: undefined,
        allowUnknownKeys: undefined,
        start: settings.file ? "afresh" : settings.start,
      });
    },
    apply: () => void (planning?.plan && apply(planning.plan.id)),
    saveFailures(failures: [row: number, message: string][], format: SheetFormat) {
      const body = bodyOf(operation, settings, { failures, format });
      const stem = settings.file?.name.replace(/(-failures)?\.\w+$/, "") ?? operation.name;
      return download(`${url}/failures`, { method: "POST", body }, `${stem}-failures.${format}`);
    },
  };
}

export type SheetState = ReturnType<typeof useSheet>;
