/** Loaded together, when the first of them is opened. */
import "./objects.css";

export { ConversationPage } from "./conversation/ConversationPage";
export { KindPage } from "./KindPage";
export { KindsPage } from "./KindsPage";
export { ObjectPage } from "./ObjectPage";
