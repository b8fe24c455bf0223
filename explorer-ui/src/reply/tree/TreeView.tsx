import { ChevronRight } from "lucide-react";
import { useMemo, useState } from "react";
import { membersOf, printJson, textOf, type Json } from "../../json/json";
import { looksLikeId, nameOf } from "../../json/names";
import { pathKey, valueAt, type Path } from "../../json/path";
import { countOf } from "../../schema/labels";
import { VirtualRows } from "../../ui/VirtualRows";
import { IdLink } from "../IdLink";
import type { Reply } from "../reply";

interface Line {
  path: Path;
  value: Json;
  size: number;
  open: boolean;
}

function flatten(root: Json, toggled: ReadonlyMap<string, boolean>): Line[] {
  const visit = (parent: Json, above: Path): Line[] =>
    membersOf(parent).flatMap(([step, value]) => {
      const path = [...above, step];
      const size = membersOf(value).length;
      const open = size > 0 && (toggled.get(pathKey(path)) ?? false);
      return [{ path, value, size, open }, ...(open ? visit(value, path) : [])];
    });
  return visit(root, []);
}

export function TreeView({ value: root, reply }: { value: Json; reply?: Reply }) {
  const [toggled, setToggled] = useState<ReadonlyMap<string, boolean>>(new Map());
  const lines = useMemo(() => flatten(root, toggled), [root, toggled]);
  if (lines.length === 0)
    return (
      <p className="empty">
        The reply is empty: <code>{printJson(root)}</code>
      </p>
    );
  return (
    <VirtualRows rows={lines} rowHeight={28} className="lines tree" role="group" aria-label="Fields">
      {({ path, value, size, open }, position) => (
        <div key={pathKey(path)} style={{ ...position, paddingLeft: path.length * 18 - 6 }}>
          {size > 0 ? (
            <>
              <button
                type="button"
                className="disclosure key"
                aria-expanded={open}
                onClick={() => setToggled(new Map(toggled).set(pathKey(path), !open))}
              >
                <ChevronRight />
                {path.at(-1)}
              </button>
              <span className="hint">{nameOf(value) ?? countOf(size, Array.isArray(value) ? "item" : "field")}</span>
            </>
          ) : (
            <>
              <span className="key leaf">{path.at(-1)}</span>
              <span className={typeof value === "string" ? undefined : "literal code"}>
                {reply && typeof value === "string" && (path.at(-1) === "id" || looksLikeId(value)) ? (
                  <IdLink reply={reply} path={path} id={value} holder={valueAt(root, path.slice(0, -1))}>
                    {value}
                  </IdLink>
                ) : value === "" ? (
                  '""'
                ) : (
                  textOf(value)
                )}
              </span>
            </>
          )}
        </div>
      )}
    </VirtualRows>
  );
}
