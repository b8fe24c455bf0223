import type { ThemeProps } from "@rjsf/core";
import type { Widget } from "@rjsf/utils";
import type { WidgetKind } from "./layout";
import { FieldTemplate } from "./templates/FieldTemplate";
import { ObjectFieldTemplate } from "./templates/ObjectFieldTemplate";
import { ChoiceWidget } from "./widgets/ChoiceWidget";
import { IntervalWidget } from "./widgets/IntervalWidget";
import { JsonWidget } from "./widgets/JsonWidget";
import { LookupWidget } from "./widgets/LookupWidget";
import { MomentWidget } from "./widgets/MomentWidget";
import { SheetWidget } from "./widgets/SheetWidget";
import { LinesWidget, LineWidget } from "./widgets/TextWidgets";

const widgets: Record<WidgetKind, Widget> = {
  line: LineWidget,
  lines: LinesWidget,
  choice: ChoiceWidget,
  lookup: LookupWidget,
  moment: MomentWidget,
  interval: IntervalWidget,
  json: JsonWidget,
  sheet: SheetWidget,
};

export const theme: ThemeProps = { widgets, templates: { FieldTemplate, ObjectFieldTemplate } };
