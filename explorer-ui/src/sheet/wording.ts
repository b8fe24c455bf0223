import { sentence } from "../schema/labels";

const CONTROLS: Record<string, string> = {
  "--map": "the choice under Columns",
  "--header-row": "“Header row”",
  "--date-order": "“Dates”",
  "--decimal": "“Decimals”",
  "--delimiter": "“Separator”",
  "--time-zone": "“Time zone”",
  "NAME=VALUE": "a value for all rows",
};
const FLAG = /--(map|ignore|sheet|header-row|date-order|decimal|delimiter|time-zone|replace)\b/;

/** The reader's messages name the command's flags. On the page, a control stands beside each instead. */
export function withoutFlags(message: string): string {
  const [cause = "", ...advice] = message
    .replace(
      /name one with --map, or give \S+=VALUE for every row/,
      "choose one under Columns, or give a value for all rows",
    )
    .replace(/ \(--[a-z-]+\)/g, "")
    .split("; ");
  const kept = [cause, ...advice.filter((clause) => !FLAG.test(clause))].join("; ");
  return sentence(Object.entries(CONTROLS).reduce((text, [flag, control]) => text.replaceAll(flag, control), kept));
}
