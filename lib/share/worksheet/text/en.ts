export const en = {
  worksheet: "Worksheet",
  key: "Answer key",
  about: "One page to print and work through in pencil, with a separate answer key.",
  back: "Back to the lab",
  name: "Name",
  date: "Date",
  refused: "No worksheet for this one",
  tooLong: "This link holds more than a worksheet has room for.",
  notSecret:
    "Anyone who has the worksheet’s address can open this key, or watch the answer in the lab. For a test, hand out paper.",
};
