import { useState } from "react";
import { parseObject, printJson, sameJson, type JsonObject } from "../json/json";

interface Props {
  params: JsonObject;
  /** Why the text is not params yet. */
  error: string | undefined;
  normalize: (params: JsonObject) => JsonObject;
  onChange: (params: JsonObject) => void;
  onError: (message: string | undefined) => void;
}

/** Key order is left out, since loading the current object reorders a body. */
const sorted = (params: JsonObject) => printJson(params, 1).split(/,?\n/).sort();

export function JsonEditor({ params, error, normalize, onChange, onError }: Props) {
  const [typed, setTyped] = useState<{ text: string; params?: JsonObject }>();
  // The user's own layout stands for as long as it means what the form holds.
  const stands = typed && (!typed.params || sameJson(sorted(normalize(typed.params)), sorted(params)));

  function edit(text: string) {
    try {
      const parsed = parseObject(text);
      setTyped({ text, params: parsed });
      onError(undefined);
      onChange(parsed);
    } catch (cause) {
      setTyped({ text });
      onError(cause instanceof Error ? cause.message : String(cause));
    }
  }

  return (
    <div className="field">
      <textarea
        className="code json-editor"
        aria-label="Parameters as JSON"
        aria-invalid={error !== undefined}
        spellCheck={false}
        value={stands ? typed.text : printJson(params, 2)}
        onChange={(event) => edit(event.target.value)}
      />
      {error && (
        <p className="problem" role="alert">
          Not valid JSON: {error}
        </p>
      )}
    </div>
  );
}
