/** Puts the reader's own day in a citation: an exported or kept page cannot know it. */
export function dateCitation(): void {
  const citation = document.getElementById("citation");
  if (!citation) return;
  const today = new Date().toLocaleDateString("en-GB", { day: "numeric", month: "long", year: "numeric" });
  citation.textContent = (citation.textContent ?? "").replace(/(?: Accessed \d+ \w+ \d+\.)? (\S+)$/, ` Accessed ${today}. $1`);
}
