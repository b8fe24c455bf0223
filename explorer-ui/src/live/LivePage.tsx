import { Play, Plus, Square, Users, X } from "lucide-react";
import { useEffect, useEffectEvent, useState } from "react";
import { useLocation, useSearchParams } from "wouter";
import { getJson } from "../api/client";
import type { ObjectRef } from "../objects/links";
import { ObjectLink } from "../objects/ObjectLink";
import { objectUrl } from "../objects/queries";
import { FailureNotice } from "../reply/FailureNotice";
import { useTitle } from "../shell/useTitle";
import { EventList } from "./EventList";
import { PeopleChooser } from "./PeopleChooser";
import { TopicChooser } from "./TopicChooser";
import { choose, TopicFields, topicName, type ChosenTopic } from "./TopicFields";
import { useListener } from "./useListener";
import { watchHref } from "./watched";

const TONES = { Stopped: "", Connecting: "info", Listening: "success", Reconnecting: "warning" };

async function topicsOf(watched: ObjectRef | undefined): Promise<string[]> {
  return watched ? (await getJson<{ topics: string[] }>(objectUrl(watched, "/people"))).topics : [];
}

export function LivePage() {
  const [topics, setTopics] = useState<ChosenTopic[]>([]);
  const [choosing, setChoosing] = useState<"topic" | "people">();
  const [[query], [, navigate]] = [useSearchParams(), useLocation()];
  const [kind, id] = [query.get("kind"), query.get("id")];
  const watched = kind && id ? { kind, id } : undefined;
  const { state, heard, failure, start, stop } = useListener();
  const isStopped = state === "Stopped";
  const isReady = (topics.length > 0 || watched) && topics.every(({ ids }) => ids.every((own) => own.trim()));
  const listen = () =>
    void start(topicsOf(watched).then((theirs) => [...new Set([...theirs, ...topics.map(topicName)])]));
  // Choosing whom to watch is all that it takes.
  const onWatched = useEffectEvent(() => isReady && listen());
  useEffect(() => void (id && onWatched()), [id]);
  useTitle("Live events");
  return (
    <div className="page wide">
      <div>
        <h1>Live events</h1>
        <p className="hint">Watch everyone in a queue or a group, or choose topics one by one.</p>
      </div>
      <div className="workbench">
        <section className="panel" aria-label="Topics">
          <div className="panel-bar">
            <h2 className="grow">Topics</h2>
            <button
              type="button"
              className={isStopped ? "primary" : undefined}
              disabled={!isReady}
              onClick={isStopped ? listen : stop}
            >
              {isStopped ? <Play /> : <Square />} {isStopped ? "Listen" : "Stop"}
            </button>
          </div>
          <fieldset className="panel-body topics" disabled={!isStopped}>
            {watched && (
              <p className="wrap topic watched">
                <span>
                  Everyone in <ObjectLink {...watched} />
                </span>
                <button
                  type="button"
                  className="icon"
                  aria-label="Stop watching them"
                  onClick={() => navigate("/live")}
                >
                  <X />
                </button>
              </p>
            )}
            {topics.map((topic, index) => (
              <TopicFields
                key={index}
                topic={topic}
                onChange={(changed) => setTopics(topics.with(index, changed))}
                onRemove={() => setTopics(topics.toSpliced(index, 1))}
              />
            ))}
            <div className="wrap">
              <button type="button" className="add" aria-haspopup="dialog" onClick={() => setChoosing("people")}>
                <Users /> Watch a queue or group
              </button>
              <button type="button" className="add" aria-haspopup="dialog" onClick={() => setChoosing("topic")}>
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
      {choosing === "people" && (
        <PeopleChooser onChoose={(object) => navigate(watchHref(object))} onClose={() => setChoosing(undefined)} />
      )}
      {choosing === "topic" && (
        <TopicChooser
          onChoose={(topic) => setTopics([...topics, choose(topic)])}
          onClose={() => setChoosing(undefined)}
        />
      )}
    </div>
  );
}
