import { minBy } from "es-toolkit";
import { yesOrNo } from "../../../../../engine/form.ts";
import type { Doc } from "../../../../../engine/kind.ts";
import { push } from "../../../../../engine/moves.ts";
import type { Play } from "../../../../../engine/play.ts";
import { placeToken } from "../../../../../engine/presence.ts";
import { ask, defineQuestion } from "../../../../../engine/questions.ts";
import { gapTo } from "../../../../../engine/reach.ts";
import { flag } from "../../../../../engine/shape.ts";
import { GM_ONLY, say } from "../../../../../engine/words.ts";
import type { World } from "../../../../../engine/world.ts";
import { SCHOOLS } from "../../casting/plan.ts";
import { movOf } from "../../combat/turn-order.ts";
import { isConscious } from "../../core/health.ts";
import { MORTAL, type Mortal } from "../../kinds/beings.ts";
import { definePart } from "../../parts/behaviour.ts";
import { arrival } from "../presence.ts";
import { isAnimal, patternsOf, sameSpecies, speciesOf, speciesWords } from "./species.ts";

interface Call {
  caster: string;
  species: string;
  range: number;
}

function nearestOnMap(world: World, caster: Doc, { species, range }: Call): Mortal | undefined {
  const metresTo = (animal: Doc): number => gapTo(world, caster, animal)?.metres ?? Infinity;
  const animals = world.source
    .present()
    .map((uuid) => world.get(uuid))
    .filter(isAnimal)
    .filter((animal) => animal !== caster && sameSpecies(animal.system.species, species) && isConscious(world, animal));
  return minBy(
    animals.filter((animal) => metresTo(animal) <= range),
    metresTo,
  );
}

/** One round's move straight towards the caster, stopping beside them. Finding a way round a wall is the GM's. */
function approach(play: Play, animal: Mortal, caster: Doc): void {
  const { stage } = play.source;
  const [from, to] = [play.source.spotOf(animal.uuid), play.source.spotOf(caster.uuid)];
  if (!stage || !from || !to) return;
  const size = stage.pixelsPerSpace;
  const [across, down] = [to.x - from.x, to.y - from.y];
  const beside = 1 - size / Math.max(Math.abs(across), Math.abs(down), size);
  const share = Math.min(beside, (movOf(play, animal) * stage.pixelsPerMetre) / Math.hypot(across, down, 1e-9));
  const inSpaces = (pixels: number): number => Math.round((pixels * share) / size) * size;
  push(play, animal.uuid, { x: inSpaces(across), y: inSpaces(down) });
}

/** The map does not show every creature in the woods. */
const inEarshot = defineQuestion({
  id: "glorantha.animalNear",
  answer: { there: flag() },
  form: (_, { species, range }: Call) => ({
    title: say("summon.isOneNear", { species, range }),
    fields: [],
    choices: yesOrNo("there", say("summon.oneComes"), say("summon.noneNear")),
  }),
  run(play, call: Call, { there }) {
    const caster = play.get(call.caster);
    const pattern = patternsOf(play, MORTAL, call.species).find(isAnimal);
    const animal = caster && there && pattern ? play.copy(pattern, null, arrival(pattern, caster)) : undefined;
    if (caster && animal) placeToken(play, animal, caster);
    const text = there ? say("summon.drawn", { name: animal?.name ?? call.species }) : say("summon.unanswered");
    play.line({ text, audience: [call.caster] });
  },
});

const summoning = definePart("summonAnimal", {
  describe: (part, { spell }) => say("summon.describeAnimal", { species: speciesWords(part, spell) }),
  apply(play, { cast, target: caster, audience }, part) {
    const call = { caster: cast.caster, species: speciesOf(part, cast.spell), range: SCHOOLS[cast.school].metres };
    const animal = nearestOnMap(play, caster, call);
    play.line({ text: say("summon.calls"), tone: cast.school, audience });
    if (!animal) {
      ask(play, inEarshot, null, call);
      return;
    }
    approach(play, animal, caster);
    const seen = !play.source.spotOf(animal.uuid)?.hidden;
    play.line({
      text: say("summon.drawn", { name: play.name(animal) }),
      audience: seen ? [cast.caster, animal.uuid] : GM_ONLY,
    });
  },
});

export const SUMMONING_ANIMALS = [summoning, inEarshot];
