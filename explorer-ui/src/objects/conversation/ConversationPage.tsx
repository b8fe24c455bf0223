import { useQuery } from "@tanstack/react-query";
import { Link } from "wouter";
import type { Json } from "../../json/json";
import { timelinesIn } from "../../reply/timeline/timelines";
import { TimelineView } from "../../reply/timeline/TimelineView";
import { TreeView } from "../../reply/tree/TreeView";
import { labelOf } from "../../schema/labels";
import { operationLink } from "../../share/links";
import { useTitle } from "../../shell/useTitle";
import { Loading } from "../../ui/Loading";
import { Heading } from "../page/Heading";
import { Operations } from "../page/Operations";
import { Section } from "../page/Section";
import { readQuery } from "../queries";
import { ReadFailure } from "../ReadFailure";
import { Facts, ShownValue } from "../ShownValue";
import type { Fact, Shown } from "../types";
import { useVisit } from "../visits";
import { Recordings } from "./Recordings";

const KIND = "conversation";

interface Conversation {
  title: string;
  fields: Fact[];
  people: { who: Shown | null; role: string; fields: Fact[] }[];
  json: Json;
}

const urlOf = (id: string) => `/api/conversations/${encodeURIComponent(id)}`;

function Attributes({ id }: { id: string }) {
  const { data, error } = useQuery(
    readQuery<{ role: string; name: string; value: string }[]>(`${urlOf(id)}/attributes`),
  );
  if (!data) return error ? <ReadFailure error={error} needs="conversation:communication:view" /> : <Loading />;
  if (data.length === 0) return <p className="hint">None.</p>;
  return (
    <dl className="object-fields">
      {data.map(({ role, name, value }, index) => (
        <div key={index}>
          <dt>
            {name} <span className="hint">({role})</span>
          </dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function ConversationPage({ id }: { id: string }) {
  const { data, error } = useQuery(readQuery<Conversation>(urlOf(id)));
  const title = data?.title ?? "Conversation";
  useTitle(title);
  useVisit({ kind: KIND, id }, data?.title);
  if (!data && !error) return <Loading />;
  const crumbs = (
    <nav aria-label="Breadcrumb" className="crumbs">
      <Link href={operationLink("findConversations")}>Find conversations</Link>
    </nav>
  );
  return (
    <div className="page object-page">
      <Heading crumbs={crumbs} title={title} kind={KIND} id={id} />
      {error && <ReadFailure error={error} needs="analytics:conversationDetail:view" />}
      {data && (
        <Section title="Timeline" opens="atOnce">
          <TimelineView timelines={timelinesIn([data.json])} />
        </Section>
      )}
      <div className="object-columns">
        <div>
          {data && (
            <Section title="Details" opens="atOnce">
              <Facts facts={data.fields} />
            </Section>
          )}
          <Section title="Attributes" opens="inView">
            <Attributes id={id} />
          </Section>
        </div>
        <div>
          {/* On request, since the platform logs each access to a recording. */}
          <Section title="Recordings">
            <Recordings id={id} />
          </Section>
          {data && (
            <Section title="People" opens="atOnce">
              <ul className="members">
                {data.people.map(({ who, role, fields }, index) => (
                  <li key={index} className="wrap">
                    <span className="badge">{labelOf(role)}</span>
                    <ShownValue value={who ?? undefined} />
                    {fields.map(({ words, value }) => (
                      <span key={words} className="member-value">
                        <span className="hint">{labelOf(words)}</span> <ShownValue value={value} inLine />
                      </span>
                    ))}
                  </li>
                ))}
              </ul>
            </Section>
          )}
          <Operations object={{ kind: KIND, id }} />
        </div>
      </div>
      {data && (
        <Section title="As the platform gives it">
          <div className="nested-table">
            <TreeView value={data.json} />
          </div>
        </Section>
      )}
    </div>
  );
}
