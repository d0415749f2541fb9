/** A whole page with an empty `main`. Nothing in its three parts can end their element early. */
export function pageHtml(title: string, script: string, styles = ""): string {
  const safeTitle = title.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${safeTitle}</title>
<style>
body { margin: 8px; background: #f1f3f7; color: #1b2130; font: 14px/1.4 system-ui, sans-serif }
h1 { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%) }
${styles.replace(/<\/(style)/gi, "<\\/$1")}
</style>
</head>
<body>
<main><h1>${safeTitle}</h1></main>
<script type="module">${script.replace(/<(\/script|!--)/gi, "\\x3C$1")}</script>
</body>
</html>
`;
}
