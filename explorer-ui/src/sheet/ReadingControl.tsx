import { ReadingSelect } from "./ReadingSelect";
import type { Reading } from "./types";
import type { SheetState } from "./useSheet";

interface Props {
  sheet: SheetState;
  setting: keyof Reading;
  offered?: string[];
}

export function ReadingControl({ sheet, ...props }: Props) {
  return (
    <ReadingSelect {...props} reading={sheet.settings.reading} onChange={(reading) => sheet.change({ reading })} />
  );
}
