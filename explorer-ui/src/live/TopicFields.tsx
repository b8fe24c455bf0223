import { X } from "lucide-react";
import { useId, type ChangeEvent } from "react";
import type { Topic } from "../api/types";
import { IdPicker } from "../form/IdPicker";

export interface ChosenTopic extends Topic {
  ids: string[];
}

export const choose = (topic: Topic): ChosenTopic => ({
  ...topic,
  ids: topic.template.split("{id}").slice(1).fill(""),
});

export const topicName = ({ template, ids }: ChosenTopic): string =>
  template
    .split("{id}")
    .map((part, index) => part + (ids[index]?.trim() ?? ""))
    .join("");

interface Props {
  topic: ChosenTopic;
  onChange: (topic: ChosenTopic) => void;
  onRemove: () => void;
}

export function TopicFields({ topic, onChange, onRemove }: Props) {
  const prefix = useId();
  const { template, ids, picker } = topic;
  return (
    <div role="group" aria-label={template} className="topic">
      <div className="wrap">
        <code className="grow">{template}</code>
        <button type="button" className="icon" aria-label={`Remove ${template}`} onClick={onRemove}>
          <X />
        </button>
      </div>
      {ids.map((value, index) => {
        const set = (id: string) => onChange({ ...topic, ids: ids.with(index, id) });
        const control = {
          id: `${prefix}${index}`,
          value,
          onChange: ({ target }: ChangeEvent<HTMLInputElement>) => set(target.value),
        };
        return (
          <div key={index} className="field">
            <label htmlFor={control.id}>{ids.length > 1 ? `ID ${index + 1}` : "ID"}</label>
            {picker && index === 0 ? (
              <IdPicker source={picker} control={control} onChoose={({ id }) => set(id)} />
            ) : (
              <input type="text" {...control} />
            )}
          </div>
        );
      })}
    </div>
  );
}
