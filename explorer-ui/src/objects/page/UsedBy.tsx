import { useQuery } from "@tanstack/react-query";
import { Warnings } from "../../runs/Warnings";
import { fieldLabel, labelOf } from "../../schema/labels";
import type { ObjectRef } from "../links";
import { ObjectLink } from "../ObjectLink";
import { objectUrl, readQuery } from "../queries";
import { ReadFailure } from "../ReadFailure";

interface Uses {
  uses: { kind: string; name: string; field: string; id?: string }[];
  unread: { kind: string; cause: string }[];
}

export function UsedBy({ object }: { object: ObjectRef }) {
  const { data, error } = useQuery(readQuery<Uses>(objectUrl(object, "/uses")));
  if (!data) return error ? <ReadFailure error={error} /> : <p role="status">Reading whatever could refer to it…</p>;
  const { uses, unread } = data;
  return (
    <>
      <Warnings warnings={unread.map(({ kind, cause }) => `there may be more uses by any ${kind}: ${cause}`)} />
      {uses.length === 0 && unread.length === 0 && <p className="hint">Nothing was found that refers to it.</p>}
      <ul className="members">
        {uses.map(({ kind, name, field, id }, index) => (
          <li key={index} className="wrap">
            <span className="badge">{labelOf(kind)}</span>
            {id ? <ObjectLink kind={kind} id={id} name={name} /> : name}
            <span className="hint">{fieldLabel(field)}</span>
          </li>
        ))}
      </ul>
    </>
  );
}
