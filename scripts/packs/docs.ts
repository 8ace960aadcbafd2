import { escape } from "es-toolkit";
import { parsers } from "prettier/plugins/markdown";
import { find, readText } from "../files.ts";

/** Turns sections of the manual into a journal's pages, so that there is one text to keep up. */

interface Node {
  type: string;
  value?: string;
  depth?: number;
  ordered?: boolean;
  children?: Node[];
}

const TAGS: Record<string, string> = {
  paragraph: "p",
  strong: "strong",
  emphasis: "em",
  listItem: "li",
  blockquote: "blockquote",
  table: "table",
  tableRow: "tr",
  tableCell: "td",
};

const textOf = ({ value, children = [] }: Node): string => value ?? children.map(textOf).join("");

/** A link between pages of the manual leads nowhere in a journal, so only its words are kept. */
function htmlOf(node: Node): string {
  const { type, value = "", depth = 0, ordered, children } = node;
  // Foundry would make a live link of an example of one, so the @ gets an element of its own.
  const code = `<code>${escape(value).replaceAll("@", "<em>@</em>")}</code>`;
  if (type === "inlineCode") return code;
  if (type === "code") return `<pre>${code}</pre>`;
  const inner = children?.map(htmlOf).join("") ?? escape(value);
  const tag = type === "heading" ? `h${String(depth + 1)}` : type === "list" ? (ordered ? "ol" : "ul") : TAGS[type];
  const html = tag ? `<${tag}>${inner}</${tag}>` : inner;
  return type === "table" ? html.replace(/<tr>.*?<\/tr>/s, (head) => head.replace(/(?<=<\/?)td>/g, "th>")) : html;
}

/** The sections of a page whose heading has the word in it, with their subsections. */
function sectionsOf(blocks: Node[], word: string): Node[] {
  let within = 0;
  return blocks.filter((block) => {
    const { depth = Infinity } = block;
    if (depth <= within) within = 0;
    if (!within && block.depth && textOf(block).toLowerCase().includes(word)) within = depth;
    return within > 0;
  });
}

/** `<pages>#<word>`, where the pages are a pattern under docs/: those sections, each page's under its title. */
export function fromDocs(ref: string): string {
  const [pattern = "", word = ""] = ref.split("#");
  const pages = find(`docs/${pattern}.md`).flatMap((file) => {
    const { children = [] } = parsers.markdown.parse(readText(file), {} as never) as Node;
    const sections = sectionsOf(children, word);
    return sections.length ? [{ title: children.slice(0, 1), sections }] : [];
  });
  if (!pages.length) throw new Error(`No section of the docs matches "${ref}".`);
  const blocks = pages.flatMap(({ title, sections }) => [...(pages.length > 1 ? title : []), ...sections]);
  return blocks.map(htmlOf).join("");
}
