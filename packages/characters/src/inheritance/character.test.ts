import { expect, test } from "vitest";
import { untyped } from "../../test/cast.ts";
import { Character, Rogue, Wizard } from "../index.ts";

test("wizards and rogues are characters", () => {
  expect(new Wizard()).toBeInstanceOf(Character);
  expect(new Rogue()).toBeInstanceOf(Character);
});

test("super.react() gives the defaults without costing health", () => {
  class Brute extends Character {
    protected override react() {
      return { loss: 0, counter: super.react().counter * 3 };
    }
  }
  const brute = new Brute();
  expect([brute.attack(), brute.health]).toEqual([3, 50]);
});

test("a subclass may override attack() itself", () => {
  class Troll extends Character {
    override attack() {
      this.health += 7;
      return super.attack();
    }
  }
  const troll = new Troll();
  expect([troll.attack(), troll.health]).toEqual([1, 49]);
});

test.each([
  [undefined, "A reaction must be an object with a loss and a counter, but it is undefined."],
  [{ loss: -1, counter: 1 }, "A reaction's loss must be a finite number, 0 or more, but it is -1."],
  [
    { loss: 1, counter: "1" },
    `A reaction's counter must be a finite number, 0 or more, but it is "1".`,
  ],
])("the reaction %j is refused, and costs nothing", (reaction, message) => {
  class Broken extends Character {
    protected override react() {
      return untyped(reaction);
    }
  }
  const broken = new Broken();
  expect(() => broken.attack()).toThrow(message);
  expect(broken.health).toBe(50);
});
