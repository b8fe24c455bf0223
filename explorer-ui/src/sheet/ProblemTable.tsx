import { countOf, sentence } from "../schema/labels";
import { Notice } from "../ui/Notice";
import { Pager, usePaged } from "../ui/Pager";
import { PlaceSelect } from "./PlaceSelect";
import { ReadingControl } from "./ReadingControl";
import type { Overview, SheetProblem } from "./types";
import type { SheetState } from "./useSheet";

function Remedy({ sheet, problem: { option, column, message } }: { sheet: SheetState; problem: SheetProblem }) {
  if (option === "map" || option === "ignore") {
    return column && <PlaceSelect sheet={sheet} header={column} label={`Use ${column} for`} />;
  }
  if (!option) return <span className="hint">Mend the file, and drop it again.</span>;
  const sheets = option === "sheet" ? [...message.matchAll(/"(.+?)"/g)].map(([, name = ""]) => name) : undefined;
  return <ReadingControl sheet={sheet} setting={option} offered={sheets} />;
}

export function ProblemTable({
  sheet,
  overview: { problems, problemCount },
}: {
  sheet: SheetState;
  overview: Overview;
}) {
  const paged = usePaged(problems);
  // One control settles every problem of its kind, so only the first has it.
  const kinds = paged.items.map(({ option, column }) =>
    option === "map" || option === "ignore" ? `column ${column}` : option,
  );
  return (
    <>
      <Notice tone="danger">
        <strong>{countOf(problemCount, "problem")} to settle before anything is sent.</strong>{" "}
        {problemCount > problems.length && `The first ${problems.length.toLocaleString("en")} are listed.`}
      </Notice>
      <table className="listing" aria-label="Problems">
        <thead>
          <tr>
            <th className="number">Row</th>
            <th className="column">Column</th>
            <th>Problem</th>
            <th className="remedy">To settle it</th>
          </tr>
        </thead>
        <tbody>
          {paged.items.map((problem, index) => (
            <tr key={index}>
              <td>{problem.row ?? "All"}</td>
              <td>{problem.column}</td>
              <td>{sentence(problem.message)}</td>
              <td>{kinds.indexOf(kinds[index] ?? null) === index && <Remedy sheet={sheet} problem={problem} />}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Pager paged={paged} />
    </>
  );
}
