import { useQuery } from "@tanstack/react-query";
import { Search } from "lucide-react";
import { useState, type ReactNode } from "react";
import { failureOf } from "../api/client";
import { searchQuery } from "../api/queries";
import { FailureNotice } from "../reply/FailureNotice";
import { OperationList } from "./OperationList";

/** Its results take the place of its children while there is text in it. */
export function SearchBox({
  placeholder,
  area,
  children,
}: {
  placeholder: string;
  area?: string;
  children: ReactNode | ((search: (text: string) => void) => ReactNode);
}) {
  const [text, setText] = useState("");
  const { data, error } = useQuery(searchQuery(text.trim(), area));
  const results = error ? (
    <FailureNotice failure={failureOf(error)} />
  ) : (
    <section className="panel" aria-label="Search results">
      {data?.length ? (
        <OperationList operations={data} />
      ) : (
        <p className="empty" role="status">
          {data ? "Nothing matches. Try fewer or other words." : "Searching…"}
        </p>
      )}
    </section>
  );
  return (
    <>
      <div className="search-box">
        <Search />
        <input
          type="search"
          aria-label="Search operations"
          placeholder={placeholder}
          autoFocus
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      </div>
      {text.trim() ? results : typeof children === "function" ? children(setText) : children}
    </>
  );
}
