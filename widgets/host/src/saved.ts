/** Every kind of saved work. Each lives beside the block that saves it. */

import { SAVED_CODE } from "./code/saved";
import { SAVED_GAME } from "./game/saved";
import type { Kind } from "./progress/format";
import { SAVED_ANSWERS } from "./questions/saved";

export const SAVED_KINDS: Kind[] = [SAVED_GAME, SAVED_CODE, ...SAVED_ANSWERS];
