import sanitizeHtml from "sanitize-html";

const words = (list: string): string[] => list.split(/\s+/);

/** Most of Foundry's `ALLOWED_HTML_TAGS` and `ALLOWED_HTML_ATTRIBUTES`: no svg, script, style, template or handler. */
export const ALLOWED_HTML: sanitizeHtml.IOptions = {
  allowedTags: words(`a abbr article aside b blockquote br button caption cite code col colgroup datalist dd del details
    dfn div dl dt em enriched-content fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr i img input ins
    kbd label legend li main mark menu meter nav ol optgroup option output p pre progress prose-mirror q s section select
    small span strong sub summary sup table tbody td textarea tfoot th thead time tr u ul`),
  allowedAttributes: {
    "*": words("aria-* autofocus class data-* dir draggable hidden id inert lang role style tabindex title"),
    a: words("href name rel target"),
    button: words("disabled name type value"),
    details: words("name open"),
    "enriched-content": ["enricher"],
    fieldset: ["disabled"],
    img: words("alt height src width"),
    input: words("checked disabled list max min name placeholder readonly required size step type value"),
    label: ["for"],
    meter: words("max min value"),
    optgroup: words("disabled label"),
    option: words("disabled label selected value"),
    output: words("for name"),
    progress: words("max value"),
    "prose-mirror": words("disabled name toggled value"),
    select: words("disabled multiple name required size"),
    td: words("colspan rowspan"),
    textarea: words("disabled name placeholder readonly required rows"),
    th: words("colspan rowspan scope"),
  },
  nonBooleanAttributes: [],
  parseStyleAttributes: false,
};

export const cleanHTML = (html: string): string => sanitizeHtml(html, ALLOWED_HTML);
