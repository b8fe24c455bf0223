import { Moon, Sun } from "lucide-react";
import { useLayoutEffect } from "react";
import { stored } from "../ui/stored";

const preference = stored<"light" | "dark" | "system">("cordboard.theme", "system");

export function ThemeButton() {
  const theme = preference.useValue();
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  const dark = theme === "system" ? matchMedia("(prefers-color-scheme: dark)").matches : theme === "dark";
  const other = dark ? "light" : "dark";
  return (
    <button
      type="button"
      className="icon"
      aria-label={`Use the ${other} theme`}
      onClick={() => preference.update(() => other)}
    >
      {dark ? <Sun /> : <Moon />}
    </button>
  );
}
