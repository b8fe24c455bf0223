import type { Effect, OperationSummary } from "../api/types";
import { labelOf } from "../schema/labels";

const EFFECT_TONES = { read: "info", write: "warning", delete: "danger" };

export function EffectBadge({ effect }: { effect: Effect }) {
  return <span className={`badge ${EFFECT_TONES[effect]}`}>{labelOf(effect)}</span>;
}

export function LifecycleBadge({ lifecycle }: Pick<OperationSummary, "lifecycle">) {
  return lifecycle !== "current" && <span className="badge">{labelOf(lifecycle)}</span>;
}
