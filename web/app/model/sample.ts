// A problem's page prints a sample's input and output under headings, and people copy those too.

const OUTPUT_HEADING = /^[ \t#*]*(?:(?:sample|example) )?(?:output|izlaz|样例输出|输出(?:样例)?)(?:[ #:：*\d]|copy)*$\n?/im;

/** The text before an output's heading, and the text after it. With no such heading, all is `before`. */
export function splitAtOutput(text: string): { before: string; output?: string } {
  const heading = OUTPUT_HEADING.exec(text);
  if (!heading) return { before: text };
  return { before: text.slice(0, heading.index), output: text.slice(heading.index + heading[0].length).trimStart() };
}
