import type { BlockAnchor } from "../../markdown/blocks";
import type { Loaded } from "../hooks";

export interface BlockProps {
  loaded: Loaded;
  path: string;
  /** Asks the host where the block is. Only ever at the moment of a tap. */
  anchor: () => BlockAnchor;
  /** False on a canvas card, which has no note to write to. */
  isInNote: boolean;
}
