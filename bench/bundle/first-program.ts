import { bigBang, circle, emptyScene, overlay, placeImage, text } from "big-bang-ts";

const SKY = emptyScene(200, 300);

bigBang({
  initial: 0,
  onTick: (y) => y + 2,
  onKey: (y, key) => (key === "up" ? y - 40 : y),
  toDraw: (y) => placeImage(circle(10, "solid", "red"), 100, y, SKY),
  stopWhen: (y) => y > 300,
  lastScene: () => overlay(text("You lose", 32, "black"), SKY),
});
