import { sentence } from "../schema/labels";
import { Notice } from "../ui/Notice";

const MOST_SHOWN = 20;

export function Warnings({ warnings }: { warnings: string[] }) {
  if (warnings.length === 0) return null;
  return (
    <Notice tone="warning">
      {warnings.slice(0, MOST_SHOWN).map((warning, index) => (
        <div key={index}>{sentence(warning)}</div>
      ))}
      {warnings.length > MOST_SHOWN && <div>There are {warnings.length - MOST_SHOWN} more.</div>}
    </Notice>
  );
}
