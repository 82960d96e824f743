import type { BlockAnchor } from "../../markdown/blocks";
import type { Loaded } from "../hooks";

export interface BlockPlace {
  path: string;
  spot: { after: "block"; block: BlockAnchor };
}

export interface BlockProps {
  loaded: Loaded;
  path: string;
  /** Asks the host where the block is. Only ever at the moment of a tap. */
  locate: () => BlockPlace;
  /** False on a canvas card, which has no note to write to. */
  isInNote: boolean;
}
