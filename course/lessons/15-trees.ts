import type { Exercise } from "big-bang-ts/course";
import fc from "fast-check";

/** The lesson's guessing game. */
type Quiz =
  | { readonly kind: "guess"; readonly animal: string }
  | { readonly kind: "question"; readonly words: string; readonly yes: Quiz; readonly no: Quiz };

/** The quiz that guesses this animal at once. */
function guess(animal: string): Quiz {
  return { kind: "guess", animal };
}

/** The quiz that starts with this question. */
function ask(words: string, yes: Quiz, no: Quiz): Quiz {
  return { kind: "question", words, yes, no };
}

/** The template for a quiz, with what to make of a guess and of a question left open. */
function foldQuiz<T>(
  quiz: Quiz,
  ofGuess: (animal: string) => T,
  ofQuestion: (yes: T, no: T, words: string) => T,
): T {
  if (quiz.kind === "guess") return ofGuess(quiz.animal);
  const yes = foldQuiz(quiz.yes, ofGuess, ofQuestion);
  const no = foldQuiz(quiz.no, ofGuess, ofQuestion);
  return ofQuestion(yes, no, quiz.words);
}

const animals = fc.constantFrom("owl", "otter", "zebra", "camel");

/** Quizzes that ask at most this many questions. */
function quizzes(depth: number): fc.Arbitrary<Quiz> {
  if (depth === 0) return animals.map(guess);
  const side = quizzes(depth - 1);
  const questions = fc.tuple(fc.constantFrom("Big?", "Swims?", "Flies?"), side, side);
  return fc.oneof({ withCrossShrink: true }, animals.map(guess), {
    weight: 2,
    arbitrary: questions.map(([words, yes, no]) => ask(words, yes, no)),
  });
}

/** The animals of a quiz, with those of each question's two sides put together by `join`. */
function listed(
  quiz: Quiz,
  join: (yes: readonly string[], no: readonly string[], words: string) => readonly string[],
): readonly string[] {
  return foldQuiz<readonly string[]>(quiz, (animal) => [animal], join);
}

const animalsIn: Exercise<[Quiz], readonly string[]> = {
  name: "animalsIn",
  solution: (quiz) => listed(quiz, (yes, no) => [...yes, ...no]),
  inputs: fc.tuple(quizzes(4)),
  faults: {
    "Try a question with a different animal on each side.": (quiz) =>
      listed(quiz, (yes, no) => [...no, ...yes]),
    "Try a quiz with another question under yes.": (quiz) =>
      listed(quiz, (yes, no) => [...yes.slice(0, 1), ...no]),
    "Try a quiz with another question under no.": (quiz) =>
      listed(quiz, (yes, no) => [...yes, ...no.slice(0, 1)]),
  },
};

const mostQuestions: Exercise<[Quiz], number> = {
  name: "mostQuestions",
  solution: (quiz) =>
    foldQuiz(
      quiz,
      () => 0,
      (yes, no) => 1 + Math.max(yes, no),
    ),
  inputs: fc.tuple(quizzes(4)),
  faults: {
    "Try a quiz that is only a guess.": (quiz) =>
      foldQuiz(
        quiz,
        () => 1,
        (yes, no) => 1 + Math.max(yes, no),
      ),
    "Try a quiz with more questions on both sides of its root.": (quiz) =>
      foldQuiz(
        quiz,
        () => 0,
        (yes, no) => 1 + yes + no,
      ),
    "Try a quiz whose no side is the deeper.": (quiz) =>
      foldQuiz(
        quiz,
        () => 0,
        (yes) => 1 + yes,
      ),
    "Try a quiz whose yes side is the deeper.": (quiz) =>
      foldQuiz(
        quiz,
        () => 0,
        (_yes, no) => 1 + no,
      ),
  },
};

/** A quiz with each guess of this animal replaced by another quiz. */
function replace(quiz: Quiz, wrong: string, better: Quiz): Quiz {
  return foldQuiz(
    quiz,
    (animal) => (animal === wrong ? better : guess(animal)),
    (yes, no, words) => ask(words, yes, no),
  );
}

const learn: Exercise<[Quiz, string, string, string], Quiz> = {
  name: "learn",
  solution: (quiz, wrong, words, animal) =>
    replace(quiz, wrong, ask(words, guess(animal), guess(wrong))),
  inputs: fc.tuple(
    quizzes(3),
    animals,
    fc.constantFrom("Hops?", "Purrs?"),
    fc.constantFrom("frog", "cat"),
  ),
  faults: {
    "Try a quiz that has the wrong guess in it, and check which side the new animal is on.": (
      quiz,
      wrong,
      words,
      animal,
    ) => replace(quiz, wrong, ask(words, guess(wrong), guess(animal))),
    "Try a quiz with a guess that should stay as it is.": (quiz, _wrong, words, animal) =>
      foldQuiz(
        quiz,
        (old) => ask(words, guess(animal), guess(old)),
        (yes, no, old) => ask(old, yes, no),
      ),
    "Try a wrong guess that is under no.": function underYes(quiz, wrong, words, animal): Quiz {
      if (quiz.kind === "guess") return learn.solution(quiz, wrong, words, animal);
      return ask(quiz.words, underYes(quiz.yes, wrong, words, animal), quiz.no);
    },
  },
};

export default [animalsIn, mostQuestions, learn];
