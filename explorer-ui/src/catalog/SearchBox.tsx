import { Search } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { Link, useLocation } from "wouter";
import { Warnings } from "../runs/Warnings";
import { useQueryState } from "../ui/useQueryState";
import { useResults } from "./results";

interface Props {
  placeholder: string;
  area?: string;
  children: ReactNode;
}

/** Its results take the place of its children while there is text in it. Enter opens the first. */
export function SearchBox({ placeholder, area, children }: Props) {
  const [, navigate] = useLocation();
  const [text, setText] = useQueryState("q");
  const [everywhere, setEverywhere] = useQueryState("everywhere");
  const [entered, setEntered] = useState<string>();
  const { results, problems, isSettled, empty } = useResults(text.trim(), area, everywhere !== "");
  const opened = entered === text && text.trim() && isSettled ? results[0]?.href : undefined;
  useEffect(() => void (opened && navigate(opened)), [opened, navigate]);
  return (
    <>
      <div className="search-box">
        <Search />
        <input
          type="search"
          aria-label="Search"
          placeholder={placeholder}
          autoFocus
          value={text}
          onChange={({ target }) => {
            if (everywhere) setEverywhere("");
            setEntered(undefined);
            setText(target.value);
          }}
          onKeyDown={({ key }) => key === "Enter" && setEntered(text)}
        />
      </div>
      {text.trim() ? (
        <>
          <Warnings warnings={problems} />
          <section className="panel" aria-label="Search results" aria-busy={!isSettled}>
            <ul className="rows">
              {results.map(({ href, line }) => (
                <li key={href}>
                  <Link href={href} onClick={() => setEntered(undefined)}>
                    {line}
                  </Link>
                </li>
              ))}
            </ul>
            {results.length === 0 && (
              <p className="empty" role="status">
                {isSettled ? empty : "Searching…"}
              </p>
            )}
          </section>
        </>
      ) : (
        children
      )}
    </>
  );
}
