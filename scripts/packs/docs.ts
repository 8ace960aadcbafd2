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

const isMarked = (node: Node, word: RegExp): boolean =>
  node.type === "strong" ? textOf(node).search(word) === 0 : !!node.children?.some((child) => isMarked(child, word));

/** The sections whose heading has the word in it, and from the others each paragraph or point marked with it in bold. */
function sectionsOf(blocks: Node[], word: RegExp): Node[] {
  let within = 0;
  return blocks.flatMap((block, index) => {
    const { depth = Infinity, type, children = [] } = block;
    if (depth <= within) within = 0;
    if (!within && type === "heading" && word.test(textOf(block))) within = depth;
    const before = blocks[index - 1];
    const introduced = type === "list" && before?.children?.length === 1 && isMarked(before, word);
    if (within || introduced) return block;
    if (!isMarked(block, word)) return [];
    const marked = children.filter((child, row) => (type === "table" && !row) || isMarked(child, word));
    return type === "list" || type === "table" ? { ...block, children: marked } : block;
  });
}

/** `<pages>#<word>|<word>`, where the pages are a pattern under docs/: those sections, each page's under its title. */
export function fromDocs(ref: string): string {
  const [pattern = "", word = ""] = ref.split("#");
  const pages = find(`docs/${pattern}.md`).flatMap((file) => {
    const { children = [] } = parsers.markdown.parse(readText(file), {} as never) as Node;
    const sections = sectionsOf(children.slice(1), new RegExp(`\\b(${word})`, "i"));
    return sections.length ? [{ title: children.slice(0, 1), sections }] : [];
  });
  if (!pages.length) throw new Error(`No section of the docs matches "${ref}".`);
  const blocks = pages.flatMap(({ title, sections }) => [...(pages.length > 1 ? title : []), ...sections]);
  return blocks.map(htmlOf).join("");
}
