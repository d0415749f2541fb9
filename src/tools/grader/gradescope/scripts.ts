// Gradescope unzips into /autograder/source, runs setup.sh once, and copies run_autograder up into
// /autograder. Both scripts find their way from where they stand, so they run in any such layout.

/** Installs what the zip cannot carry, since it is built for each system: Node, and the rasteriser. */
export function setupScript(canvasVersion: string): string {
  return `#!/usr/bin/env bash
set -euo pipefail
here="$(cd "$(dirname "\${BASH_SOURCE[0]}")" && pwd)"
if [ -d "$here/assignment" ]; then cd "$here"; else cd /autograder/source; fi
export PATH="$PWD/node/bin:$PATH"

if ! node -e 'const [a, b] = process.versions.node.split(".").map(Number); process.exit(a >= 24 || (a === 22 && b >= 12) || (a === 20 && b >= 19) ? 0 : 1)' 2>/dev/null; then
  command -v curl >/dev/null || { apt-get update && apt-get install -y ca-certificates curl; }
  case "$(uname -m)" in aarch64) arch=arm64 ;; *) arch=x64 ;; esac
  releases="\${NODEJS_ORG_MIRROR:-https://nodejs.org/dist}/latest-v22.x"
  listing="$(curl -fsSL "$releases/SHASUMS256.txt" | grep "linux-$arch.tar.gz$")"
  archive="\${listing##* }"
  curl -fsSL -o "$archive" "$releases/$archive"
  echo "$listing" | sha256sum --check
  mkdir -p node
  tar -xzf "$archive" -C node --strip-components=1
  rm "$archive"
  hash -r
fi

# Only work that loads a bitmap or compares pixels needs this. It goes in by way of a folder of its
# own, since npm would remove from node_modules whatever it did not put there.
mkdir -p pixels
npm install --prefix pixels --no-audit --no-fund --ignore-scripts @napi-rs/canvas@${canvasVersion}
cp -R pixels/node_modules/@napi-rs node_modules/
rm -r pixels
`;
}

export const RUN_AUTOGRADER = `#!/usr/bin/env bash
set -euo pipefail
cd "$(dirname "\${BASH_SOURCE[0]}")"
if [ ! -d source ]; then cd ..; fi
export PATH="$PWD/source/node/bin:$PATH"

# A class of one, so that work inside an extra folder is not taken for several students.
work="$(mktemp -d)"
trap 'rm -rf "$work"' EXIT
mkdir -p "$work/class" results
ln -s "$PWD/submission" "$work/class/submission"

status=0
node source/node_modules/big-bang-ts/dist/tools/cli/main.js grade source/assignment "$work/class" --out "$work/marks" || status=$?
cp "$work/marks/submission/results.json" results/results.json
exit "$status"
`;
