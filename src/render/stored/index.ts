// In two files, so that a game, which only stores, does not load the checks and every font.
export { restoreImage } from "./restore.ts";
export { storeImage, type StoredImage } from "./store.ts";
