import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { parseFragment, type DefaultTreeAdapterTypes as Html } from 'parse5';

/** Markdown as a browser gets it: through a GFM parser that lets HTML pass, then an HTML parser. */
export function pageOf(markdown: string) {
  const root = parseFragment(
    micromark(markdown, {
      allowDangerousHtml: true,
      extensions: [gfm()],
      htmlExtensions: [gfmHtml()],
    }),
  );
  const nodes = descendants(root);
  const all = (tag: string) => nodes.filter((node) => node.nodeName === tag) as Html.Element[];
  return {
    text: textOf(root),
    /** Where GitHub looks for mentions, references and closing keywords. */
    liveText: textOf(root, ['code', 'a']),
    /** What is on show before any fold is opened. */
    unfolded: textOf(root, ['details']),
    tags: nodes.map(({ nodeName }) => nodeName).filter((name) => name !== '#text'),
    texts: (tag: string) => all(tag).map((node) => textOf(node)),
    links: all('a').map(({ attrs }) => attrs.find(({ name }) => name === 'href')!.value),
    comments: nodes.flatMap((node) => ('data' in node ? [node.data] : [])),
  };
}

function descendants(node: Html.Node): Html.Node[] {
  return 'childNodes' in node ? node.childNodes.flatMap((one) => [one, ...descendants(one)]) : [];
}

function textOf(node: Html.Node, without: string[] = []): string {
  if ('value' in node) return node.value;
  if (node.nodeName === 'br' || without.includes(node.nodeName)) return ' ';
  return 'childNodes' in node ? node.childNodes.map((one) => textOf(one, without)).join('') : '';
}
