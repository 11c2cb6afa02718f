import { letterFor } from "../../game/content/breeds.js";
import { type Dog, type Game, isKnown } from "../../game/state.js";
import { badgeOf, colourOf, STYLE } from "../drawing/palette.js";
import { BOLD, type Style, style } from "../drawing/style.js";

/** The digit that ties a dog to its route and to its line in the panel. A pack of over ten has none. */
export function numberOf(game: Game, dog: Dog): string {
  return game.dogs.length <= 10 && dog.state !== "chained" ? `${(dog.id + 1) % 10}` : "";
}

/** Its letter and its number. A tile of one column shows only the letter. */
export function tagOf(game: Game, dog: Dog): string {
  return letterFor(dog.breed, dog.state === "asleep" && isKnown(game, dog)) + numberOf(game, dog);
}

/** A dog that is coming for the cat is a block of its colour, and any other a letter in it. */
export function styleOf(game: Game, dog: Dog): Style {
  if (!isKnown(game, dog)) return STYLE.faint;
  if (dog.state === "chained") return STYLE.dog;
  return dog.state === "hunting" ? badgeOf(dog) : style(colourOf(dog), 16, BOLD);
}
