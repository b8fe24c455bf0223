import { useState } from "react";
import { parseJson, printJson, sameJson, type Json } from "../../json/json";
import { useEditor } from "../context";
import { useControl } from "./useControl";

function interpret(text: string): Json {
  try {
    return parseJson(text);
  } catch {
    return text === "" ? undefined : text;
  }
}

/** For a field that takes anything: JSON where the text is JSON, and otherwise the text. */
export function JsonWidget() {
  const { set } = useEditor();
  const {
    field: { path, value, secret },
    control,
  } = useControl();
  const [typed, setTyped] = useState("");
  const plain = typeof value === "string" && interpret(value) === value;
  const text = sameJson(interpret(typed), value) ? typed : plain ? value : printJson(value, 2);
  return (
    <>
      <textarea
        {...control}
        className={secret ? "code masked" : "code"}
        rows={Math.min(text.split("\n").length, 10)}
        spellCheck={false}
        placeholder={control.placeholder ?? "Text or JSON"}
        value={text}
        onChange={({ target }) => {
          setTyped(target.value);
          set(path, interpret(target.value));
        }}
      />
      {value !== undefined && <p className="hint">Sent as {typeof value === "string" ? "text" : "JSON"}.</p>}
    </>
  );
}
