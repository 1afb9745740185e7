export const TOGETHER = "#/together";
export const ROOM = "#/room";
export const TABLE = "#/table";
