import { Link, Route, Switch, useLocation } from "wouter";
import { useEffect } from "react";
import { AreaPage } from "../catalog/AreaPage";
import { HomePage } from "../catalog/HomePage";
import { OperationPage } from "../request/OperationPage";
import { Boundary } from "../ui/Boundary";
import { Header } from "./Header";

export function App() {
  const [path] = useLocation();
  useEffect(() => void scrollTo(0, 0), [path]);
  return (
    <>
      <Header />
      <main>
        <Boundary key={path}>
          <Switch>
            <Route path="/">
              <HomePage />
            </Route>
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
