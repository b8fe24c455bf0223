import { Layers, Play, Share2 } from "lucide-react";
import { useState } from "react";
import type { Operation } from "../api/types";
import { paramsOf } from "../form/draft";
import { JsonEditor } from "../form/JsonEditor";
import { ParamsForm } from "../form/ParamsForm";
import type { JsonObject } from "../json/json";
import { ReplyPanel } from "../reply/ReplyPanel";
import { ShareDialog } from "../share/ShareDialog";
import { shortcutOf, useAction } from "../shell/actions";
import { Tabs } from "../ui/Tabs";
import { ConfirmDialog } from "./ConfirmDialog";
import { FileField } from "./FileField";
import { PlanNotices, ProblemList } from "./RequestNotices";
import { TaskDialog } from "./TaskDialog";
import { useRequest } from "./useRequest";

const FORM_ID = "params";
const EDITORS = ["Form", "JSON"] as const;

interface Props {
  operation: Operation;
  edits: JsonObject;
  onEdit: (edits: JsonObject) => void;
}

export function Workbench({ operation, edits, onEdit }: Props) {
  const request = useRequest(operation, edits, onEdit);
  const { plan, problems } = request;
  const [editor, setEditor] = useState<(typeof EDITORS)[number]>("Form");
  const [jsonError, setJsonError] = useState<string>();
  const [sharing, setSharing] = useState(false);

  function run(allPages = false) {
    // Broken JSON leaves the last good params in place, and those are not what the user sees.
    if (jsonError === undefined) request.run(allPages);
  }
  useAction("operation.run", run);

  const ReviewDialog = operation.method === null ? TaskDialog : ConfirmDialog;
  const jsonEditor = (
    <JsonEditor
      params={plan.params}
      error={jsonError}
      normalize={(params) => paramsOf(params, plan.operation.input)}
      onChange={request.edit}
      onError={setJsonError}
    />
  );
  return (
    <div className="workbench">
      <section className="panel request" aria-label="Request">
        <div className="panel-bar">
          <Tabs
            label="Editor"
            names={EDITORS}
            selected={editor}
            onSelect={(name) => {
              if (name !== editor) setJsonError(undefined);
              setEditor(name);
            }}
          />
          <span className="grow" />
          <button type="button" onClick={() => setSharing(true)}>
            <Share2 /> Share
          </button>
          <button type="submit" form={FORM_ID} className="primary" title={shortcutOf("operation.run")}>
            <Play /> Run
          </button>
        </div>
        <div className="panel-body">
          <ParamsForm
            id={FORM_ID}
            operation={plan.operation}
            draft={plan.draft}
            current={plan.current}
            pinned={Object.keys(plan.base ?? {})}
            problems={problems}
            substitute={editor === "JSON" && jsonEditor}
            onChange={request.edit}
            onSubmit={() => run()}
          />
          {operation.upload && <FileField onChoose={request.chooseFile} />}
        </div>
        <div className="panel-foot">
          <ProblemList plan={plan} problems={problems} onOverrule={request.overrule} />
          <PlanNotices plan={plan} />
        </div>
      </section>
      <ReplyPanel reply={request.reply} busy={request.busy} progress={request.progress} onCancel={request.stop}>
        {operation.paging && !operation.job && (
          <button type="button" disabled={request.busy} onClick={() => run(true)}>
            <Layers /> Fetch all pages
          </button>
        )}
      </ReplyPanel>
      {request.unconfirmed && (
        <ReviewDialog {...request.unconfirmed} onConfirm={() => request.confirm()} onClose={request.cancel} />
      )}
      {sharing && <ShareDialog plan={plan} onClose={() => setSharing(false)} />}
    </div>
  );
}
