import { RefreshCw } from "lucide-react";
import type { ReactNode } from "react";
import { forgetOrgData } from "../../runs/runs";
import { labelOf } from "../../schema/labels";

interface Props {
  crumbs: ReactNode;
  title: string;
  kind: string;
  id: string | undefined;
  /** Further buttons. */
  children?: ReactNode;
}

export function Heading({ crumbs, title, kind, id, children }: Props) {
  return (
    <div className="object-heading">
      {crumbs}
      <div className="wrap">
        <h1>{title}</h1>
        <span className="badge info">{labelOf(kind)}</span>
        <span className="grow" />
        {children}
        <button type="button" title="The platform can take a few seconds to show a change" onClick={forgetOrgData}>
          <RefreshCw /> Refresh
        </button>
      </div>
      {id && <code className="hint">{id}</code>}
    </div>
  );
}
