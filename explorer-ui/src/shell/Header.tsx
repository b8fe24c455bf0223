import { Boxes, Camera, FlaskConical, Globe, History, Radio, Search, Shield, UserCheck } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import { useSession } from "../api/session";
import { Palette } from "../catalog/Palette";
import { shortcutOf, useAction } from "./actions";
import { orgName } from "./org";
import { Person } from "./Person";
import { ProfileSwitch } from "./ProfileSwitch";
import { ThemeButton } from "./ThemeButton";

export function Header() {
  const session = useSession();
  const { sandbox, allowWrites, region, apiUrl } = session;
  const [searching, setSearching] = useState(false);
  useAction("catalog.search", () => setSearching(true));
  return (
    <header className={sandbox ? "header sandbox" : "header"}>
      <Link href="/" className="brand">
        <img src="/icon.svg" alt="" /> Cordboard
      </Link>
      <button type="button" className="palette-button" title="Search" onClick={() => setSearching(true)}>
        <Search /> <span className="grow">Search</span> <kbd>{shortcutOf("catalog.search")}</kbd>
      </button>
      <Link href="/o" className="header-link" aria-label="Objects">
        <Boxes /> <span>Objects</span>
      </Link>
      <Link href="/snapshots" className="header-link" aria-label="Snapshots">
        <Camera /> <span>Snapshots</span>
      </Link>
      <Link href="/history" className="header-link" aria-label="History">
        <History /> <span>History</span>
      </Link>
      <Link href="/live" className="header-link" aria-label="Live">
        <Radio /> <span>Live</span>
      </Link>
      {session.team?.meetsApprovals && (
        <Link href="/approvals" className="header-link" aria-label="Approvals">
          <UserCheck /> <span>Approvals</span>
        </Link>
      )}
      {session.team?.isAdmin && (
        <Link href="/admin" className="header-link" aria-label="Admin">
          <Shield /> <span>Admin</span>
        </Link>
      )}
      <div className="org">
        {sandbox ? <FlaskConical /> : <Globe />}
        <span className="stack">
          <strong className="one-line">{orgName(session)}</strong>
          <span className="hint one-line">{sandbox ? "Sandbox: made-up data" : (region ?? apiUrl)}</span>
        </span>
        {!allowWrites && <span className="badge">Read-only</span>}
        {allowWrites && !sandbox && <span className="badge danger">Live changes</span>}
      </div>
      <ProfileSwitch />
      <Person />
      <ThemeButton />
      {searching && <Palette onClose={() => setSearching(false)} />}
    </header>
  );
}
