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
import { FileField } from "./FileField";
import { FormNotices, ProblemList } from "./RequestNotices";
import { ReviewDialog } from "./ReviewDialog";
import { useRequest } from "./useRequest";

const FORM_ID = "params";
const EDITORS = ["Form", "JSON"] as const;

interface Props {
  operation: Operation;
  typed: JsonObject;
  onType: (typed: JsonObject) => void;
}

export function Workbench({ operation, typed, onType }: Props) {
  const request = useRequest(operation, typed, onType);
  const { form, problems } = request;
  const [editor, setEditor] = useState<(typeof EDITORS)[number]>("Form");
  const [jsonError, setJsonError] = useState<string>();
  const [sharing, setSharing] = useState(false);

  function run(allPages = false) {
    // Broken JSON leaves the last good params in place, and those are not what the user sees.
    if (jsonError === undefined) request.run(allPages);
  }
  useAction("operation.run", run);

  const jsonEditor = (
    <JsonEditor
      params={form.params}
      error={jsonError}
      normalize={(params) => paramsOf(params, form.operation.input)}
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
            operation={form.operation}
            draft={form.draft}
            current={form.current}
            start={form.start}
            problems={problems}
            substitute={editor === "JSON" && jsonEditor}
            onChange={request.edit}
            onSubmit={() => run()}
          />
          {operation.upload && <FileField onChoose={request.chooseFile} />}
        </div>
        <div className="panel-foot">
          <ProblemList form={form} problems={problems} onOverrule={request.overrule} />
          <FormNotices form={form} />
        </div>
      </section>
      <ReplyPanel
        reply={request.reply}
        busy={request.busy}
        progress={request.progress}
        onCancel={request.stop}
        onPlanAgain={request.planAgain}
        onSendUnknownKeys={request.sendUnknownKeys}
      >
        {operation.paging && !operation.job && (
          <button type="button" disabled={request.busy} onClick={() => run(true)}>
            <Layers /> Fetch all pages
          </button>
        )}
      </ReplyPanel>
      {request.unconfirmed && (
        <ReviewDialog
          {...request.unconfirmed}
          onConfirm={() => request.confirm()}
          onPlanAgain={request.planAgain}
          onSendUnknownKeys={request.sendUnknownKeys}
          onClose={request.cancel}
        />
      )}
      {sharing && <ShareDialog form={form} onClose={() => setSharing(false)} />}
    </div>
  );
}
