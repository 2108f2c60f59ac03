export const offline = {
  title: "Play offline",
  pitch:
    "Damka also comes as an archive that runs on your own computer. It needs neither Rust nor Node, nor a network.",
  download: "Download Damka",
  source: (host: string) => `The link leads to ${host}.`,
  noDownload: "This site’s operator offers no download.",
  forParents: "Links to downloads are hidden in child mode. Ask a parent.",
  how: "How to start it",
  unpack: "Unpack the archive.",
  run: "Open a terminal in its folder, and run:",
  open: "Open the address that it prints:",
  games: "Your games",
  kept: "They are kept on your computer, in this folder:",
  apart: "They are separate from this site’s, and so are accounts, ratings and child mode.",
};
