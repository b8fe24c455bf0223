import { Link, Route, Switch, useLocation } from "wouter";
import { useEffect } from "react";
import { useSession } from "../api/session";
import { AreaPage } from "../catalog/AreaPage";
import { HomePage } from "../catalog/HomePage";
import { OperationPage } from "../request/OperationPage";
import { Boundary } from "../ui/Boundary";
import { onDemand } from "../ui/onDemand";
import { Header } from "./Header";
import { ObjectRoute } from "./ObjectRoute";
import { SessionNotices } from "./SessionNotices";

const SyncPage = onDemand("sheet", async () => (await import("../sheet/SheetPage")).SyncPage);
const SheetPage = onDemand("sheet", async () => (await import("../sheet/SheetPage")).SheetPage);
const LivePage = onDemand("live", async () => (await import("../live/LivePage")).LivePage);
const SnapshotsPage = onDemand("snapshots", async () => (await import("../snapshots/SnapshotsPage")).SnapshotsPage);
const HistoryPage = onDemand("history", async () => (await import("../runs/HistoryPage")).HistoryPage);
const AdminPage = onDemand("admin", async () => (await import("../team/AdminPage")).AdminPage);
const ApprovalsPage = onDemand("approvals", async () => (await import("../team/ApprovalsPage")).ApprovalsPage);
const ApprovalPage = onDemand("approval", async () => (await import("../team/ApprovalPage")).ApprovalPage);

export function App() {
  const [path] = useLocation();
  const { key } = useSession();
  useEffect(() => void scrollTo(0, 0), [path]);
  return (
    <>
      <Header />
      <main>
        <SessionNotices />
        <Boundary key={path}>
          <Switch>
            <Route path="/">
              <HomePage />
            </Route>
            <Route path="/live">
              <LivePage key={key} />
            </Route>
            <Route path="/snapshots">
              <SnapshotsPage key={key} />
            </Route>
            <Route path="/history">
              <HistoryPage key={key} />
            </Route>
            <Route path="/admin">
              <AdminPage />
            </Route>
            <Route path="/approvals">
              <ApprovalsPage />
            </Route>
            <Route path="/approvals/:id">{({ id }) => <ApprovalPage id={id} />}</Route>
            <Route path="/o/:kind?/:id?">
              <ObjectRoute key={key} />
            </Route>
            <Route path="/sync/:kind">{({ kind }) => <SyncPage key={key} kind={kind} />}</Route>
            <Route path="/op/:name/sheet">{({ name }) => <SheetPage key={key} name={name} />}</Route>
            <Route path="/area/:name">{({ name }) => <AreaPage name={name} />}</Route>
            <Route path="/op/:name">{({ name }) => <OperationPage name={name} />}</Route>
            <Route>
              <div className="page hero">
                <h1>There is no such page</h1>
                <Link href="/">Go to the home page</Link>
              </div>
            </Route>
          </Switch>
        </Boundary>
      </main>
    </>
  );
}
