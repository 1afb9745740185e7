import { unpack } from "../engine/words/unpacking";
import { serve } from "./workers";

export const calls = serve(() => ({ unpack }));
