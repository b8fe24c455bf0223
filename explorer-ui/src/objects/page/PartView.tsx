import { useQuery } from "@tanstack/react-query";
import { Warnings } from "../../runs/Warnings";
import { Loading } from "../../ui/Loading";
import type { ObjectRef } from "../links";
import { kindUrl, objectUrl, readQuery } from "../queries";
import { ReadFailure } from "../ReadFailure";
import { titleOf } from "../shown";
import { ShownValue } from "../ShownValue";
import { ObjectTable } from "../table/ObjectTable";
import type { Kind, Part, PartContent } from "../types";
import { Members } from "./Members";

interface Props {
  object: Required<ObjectRef>;
  part: Part;
}

function Children({ object: { id, parents }, part }: Props) {
  const within = [...parents, id];
  const { data, error } = useQuery(readQuery<Kind>(kindUrl(part.children ?? "", within)));
  if (!data) return error ? <ReadFailure error={error} needs={part.needs} /> : <Loading />;
  return (
    <div className="nested-table">
      <ObjectTable kind={data} parents={within} />
    </div>
  );
}

function Content({ object, part }: Props) {
  const route = `/parts/${encodeURIComponent(part.name)}`;
  const { data, error } = useQuery(readQuery<PartContent>(objectUrl(object, route)));
  if (error) return <ReadFailure error={error} needs={part.needs} />;
  if (!data) return <Loading />;
  const { fields, cells, rows, warnings } = data;
  const set = fields.filter(({ field }) => cells?.[field] !== undefined);
  return (
    <>
      <Warnings warnings={warnings} />
      {rows ? (
        <Members part={part} fields={fields} rows={rows} callUrl={objectUrl(object, `${route}/call`)} />
      ) : set.length === 0 ? (
        <p className="hint">None.</p>
      ) : (
        <dl className="object-fields">
          {set.map((own) => (
            <div key={own.field}>
              <dt>{titleOf(own)}</dt>
              <dd>
                <ShownValue value={cells?.[own.field]} />
              </dd>
            </div>
          ))}
        </dl>
      )}
    </>
  );
}

export function PartView(props: Props) {
  return props.part.children ? <Children {...props} /> : <Content {...props} />;
}
