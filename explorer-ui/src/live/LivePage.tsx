import { Play, Plus, Square } from "lucide-react";
import { useState } from "react";
import { FailureNotice } from "../reply/FailureNotice";
import { useTitle } from "../shell/useTitle";
import { EventList } from "./EventList";
import { TopicChooser } from "./TopicChooser";
import { choose, TopicFields, topicName, type ChosenTopic } from "./TopicFields";
import { useListener } from "./useListener";

const TONES = { Stopped: "", Connecting: "info", Listening: "success", Reconnecting: "warning" };

export function LivePage() {
  const [topics, setTopics] = useState<ChosenTopic[]>([]);
  const [choosing, setChoosing] = useState(false);
  const { state, heard, failure, start, stop } = useListener();
  const isStopped = state === "Stopped";
  const isReady = topics.length > 0 && topics.every(({ ids }) => ids.every((id) => id.trim()));
  useTitle("Live events");
  return (
    <div className="page wide">
      <div>
        <h1>Live events</h1>
        <p className="hint">Choose what to watch, such as a person’s presence or a queue’s calls.</p>
      </div>
      <div className="workbench">
        <section className="panel" aria-label="Topics">
          <div className="panel-bar">
            <h2 className="grow">Topics</h2>
            <button
              type="button"
              className={isStopped ? "primary" : undefined}
              disabled={!isReady}
              onClick={isStopped ? () => void start(topics.map(topicName)) : stop}
            >
              {isStopped ? <Play /> : <Square />} {isStopped ? "Listen" : "Stop"}
            </button>
          </div>
          <fieldset className="panel-body topics" disabled={!isStopped}>
            {topics.map((topic, index) => (
              <TopicFields
                key={index}
                topic={topic}
                onChange={(changed) => setTopics(topics.with(index, changed))}
                onRemove={() => setTopics(topics.toSpliced(index, 1))}
              />
            ))}
            <div>
              <button type="button" className="add" aria-haspopup="dialog" onClick={() => setChoosing(true)}>
                <Plus /> Add topic
              </button>
            </div>
          </fieldset>
        </section>
        <section className="panel reply" aria-label="Events">
          <div className="panel-bar">
            <h2 className="grow">Events</h2>
            <span className={`badge ${TONES[state]}`} role="status">
              {state}
            </span>
          </div>
          {failure && <FailureNotice failure={failure} />}
          <EventList heard={heard} />
        </section>
      </div>
      {choosing && (
        <TopicChooser onChoose={(topic) => setTopics([...topics, choose(topic)])} onClose={() => setChoosing(false)} />
      )}
    </div>
  );
}
