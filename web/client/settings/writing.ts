import { stored } from "../browser/stored";

/** How the move list is written. The server's settings have no place for it. */
export const writing = stored("writing", { crosses: false });
