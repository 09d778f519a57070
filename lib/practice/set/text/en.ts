export const en = {
  noScript: "Checking answers needs JavaScript. Without it, print the questions and their key.",
  cutOff: "The link is cut off or has been changed. Copy the whole of it again.",
  openKey:
    "This set’s key is not private: anyone who has its link or the sheets’ address can open it. For a private key, make a set with different questions.",
  maker: {
    title: "Make a set of questions",
    description: "Choose topics, then share one link or print a different sheet for each student.",
    choose: "Choose the questions",
    count: "Number of questions",
    students: "Number of students",
    reseed: "Use different questions",
    share: "Share one link",
    shareLead:
      "Everyone gets the same questions, checked as they go. Students can ask to see an answer, so use paper for a test.",
    link: "Link for students",
    copy: "Copy the link",
    try: "Try it",
    qr: "QR code of the link",
    print: "Print a sheet for each student",
    printLead: (code: string) =>
      `Each sheet has the same kinds of question, with its own mazes, graphs and trees. One key covers them all. Both are marked “Set ${code}”.`,
    privateKey:
      "No address that you give to students leads to the key. This page’s address does, so bookmark it and keep it to yourself. Students can still work out any question in the labs, so supervise a test.",
    sheets: "Sheets",
    key: "Answer key",
  },
  sheet: {
    title: (code: string) => `Search practice, set ${code}`,
    variant: (number: number) => `Sheet ${number}`,
    privateKey:
      "Anyone who has this page’s address can read the key. The sheets’ address does not lead here.",
    noKey:
      "This address has only the questions. The key opens from the page on which the set was made.",
    noSheet: (last: number) => `This set’s sheets are numbered from 1 to ${last}.`,
    drawing: "Drawing the other sheets…",
    oneAtATime: "Without JavaScript, open and print one sheet at a time:",
    back: "Change the set",
  },
};
