import { useEffect, useState } from "react";
import { download, type SheetFormat } from "../api/download";
import { useSession } from "../api/session";
import type { Operation } from "../api/types";
import type { JsonObject } from "../json/json";
import { forgetOrgData } from "../runs/runs";
import { useEntries } from "../runs/useEntries";
import { fixedPairs } from "./fixed";
import type { Mapping, Overview, Reading, SheetFacts, Start } from "./types";

export interface Settings {
  file?: File;
  reading: Reading;
  mapping: Mapping;
  fixed: JsonObject;
  start: Start;
  /** The warning that the user agreed to, for a write that replaces what it cannot read. */
  replace?: string;
}

/** Long enough to let typing finish. */
const SETTLING_MILLISECONDS = 250;

function bodyOf(operation: Operation, { file, reading, mapping, fixed, start, replace }: Settings, more = {}): Blob {
  const options = {
    ...reading,
    map: [...mapping].filter(([, place]) => place !== null),
    ignore: [...mapping.keys()].filter((header) => mapping.get(header) === null),
    fixed: fixedPairs(operation, fixed),
  };
  const order = { source: file?.name, options, start, replace: replace !== undefined, ...more };
  return new Blob([JSON.stringify(order), "\n", file ?? ""]);
}

/** One sheet's way from a file to a run. Any change drops the plan, so what is confirmed is what was shown. */
export function useSheet(operation: Operation, firstStart: Start) {
  const { key: org } = useSession();
  const [settings, setSettings] = useState<Settings>({ reading: {}, mapping: new Map(), fixed: {}, start: firstStart });
  const plan = useEntries<SheetFacts>();
  const run = useEntries<SheetFacts>();
  const name = encodeURIComponent(operation.name);

  const { start: startPlan } = plan;
  useEffect(() => {
    if (!settings.file) return;
    const check = () => void startPlan(`/api/plans/${name}/sheet`, { org, body: bodyOf(operation, settings) });
    const timer = setTimeout(check, SETTLING_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [settings, operation, name, org, startPlan]);

  // The columns stay on show while the next plan is made, so that the control in use keeps its focus.
  const [overview, setOverview] = useState<Overview>();
  const latest = plan.heard?.facts.sheet;
  if (latest && latest !== overview) setOverview(latest);

  // A choice for a column that this file lacks would be a problem with nothing to settle it.
  const present = [...settings.mapping].filter(([header]) => latest?.columns.some((own) => own.header === header));
  if (latest && present.length < settings.mapping.size) setSettings({ ...settings, mapping: new Map(present) });

  function change(changes: Partial<Settings>) {
    plan.clear();
    run.clear();
    setSettings((former) => ({ ...former, ...changes }));
  }

  return {
    operation,
    settings,
    overview,
    plan: plan.heard,
    run: run.heard,
    change,
    stop: run.heard ? run.stop : plan.stop,
    choose: (file: File) => {
      setOverview(undefined);
      // The columns are kept for a mended file or a sheet of failures, but its layout may differ.
      const reading = { ...settings.reading, sheet: undefined, headerRow: undefined, delimiter: undefined };
      change({ file, reading, replace: undefined, start: settings.file ? "afresh" : settings.start });
    },
    apply: () => {
      const body = bodyOf(operation, settings, { ticket: plan.heard?.facts.ticket });
      void run.start(`/api/sheets/${name}/apply`, { org, body }).then(forgetOrgData);
    },
    saveFailures(failures: [row: number, message: string][], format: SheetFormat) {
      const body = bodyOf(operation, settings, { failures, format });
      const stem = settings.file?.name.replace(/(-failures)?\.\w+$/, "") ?? operation.name;
      return download(`/api/sheets/${name}/failures`, { method: "POST", body }, `${stem}-failures.${format}`);
    },
  };
}

export type SheetState = ReturnType<typeof useSheet>;
