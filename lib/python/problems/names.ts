/** The problems from contest sites, by the name that a link gives each. */
export const KNOWN_TITLES = {
  abc007c: "AtCoder ABC007 C",
  atc001a: "AtCoder ATC001 A",
  abc088d: "AtCoder ABC088 D",
  baekjoon2178: "Baekjoon 2178",
  programmers1844: "Programmers 1844",
  programmers159993: "Programmers 159993",
  leetcode1091: "LeetCode 1091",
  leetcode1926: "LeetCode 1926",
  leetcode490: "LeetCode 490",
  leetcode200: "LeetCode 200",
  leetcode994: "LeetCode 994",
};
export type KnownName = keyof typeof KNOWN_TITLES;

export function isKnownName(text: string = ""): text is KnownName {
  return Object.keys(KNOWN_TITLES).includes(text);
}
