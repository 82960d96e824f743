/** Each keyword, with a line to show when it is misused or being completed. */
export const DECLARATIONS = new Map([
  ["sheet", "sheet: wits, luck = 0"],
  ["ask", "ask: tier = 1 to 5"],
  ["track", "track: mana = 6, refills on a long rest"],
  ["need", "need: mana >= tier, Not enough mana."],
]);

const STEPS = new Map([
  ["roll", "roll: check = d20"],
  ["let", "let: total = check + wits"],
  ["if", "if: total >= 12"],
  ["else if", "else if: total >= 7"],
  ["else", "else:"],
  ["choose", "choose: Pay the price?"],
  ["option", "option: Pay"],
  ["spend", "spend: 1 mana"],
  ["gain", "gain: 1 strain"],
  ["set", "set: strain = 1"],
  ["table", "table: [[#Mishaps]]"],
  ["effect", "effect: Shaken, for 1 hour"],
  ["lock", "lock: until a long rest"],
  ["say", "say: It does {total} damage."],
  ["outcome", "outcome: mishap, bad"],
]);

export const KEYWORDS = new Map([...DECLARATIONS, ...STEPS]);

export function likeThis(keyword: string): string {
  return `Write it like '${KEYWORDS.get(keyword)}'.`;
}
