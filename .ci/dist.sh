#!/usr/bin/env bash
# Builds an archive under dist/ for each OS/ARCH given. "make dist" runs this.
set -euo pipefail
cd "$(dirname "$0")/.."
command=./experiments/cmd/puzzlebench

if [[ "$*" == *windows* ]] && ! command -v zip >/dev/null; then
	echo "make dist needs zip for the Windows archive; install it, or leave Windows out of PLATFORMS" >&2
	exit 2
fi

# The program holds other people's code and fonts, whose licences must go with it.
licences() {
	{
		echo "Go $($GO env GOROOT)"
		$GO list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' $command | sort -u
	} | while read -r name dir; do
		printf '\n==== %s ====\n\n' "$name"
		find "$dir/" -maxdepth 2 -type f \( -iname 'licen[cs]e*' -o -name ftl.txt \) -print0 | sort -z | xargs -0 cat
	done
}

rm -rf dist
for platform in "$@"; do
	export CGO_ENABLED=0 GOOS=${platform%/*} GOARCH=${platform#*/}
	name=puzzlebench-$GOOS-$GOARCH
	mkdir -p "dist/$name"
	$BUILD -trimpath -o "dist/$name/" $command
	cp -R README.md CHANGELOG.md LICENSE docs "dist/$name"
	licences >"dist/$name/THIRD_PARTY_LICENSES.txt"
	if [[ $GOOS == windows ]]; then
		(cd dist && zip -qr "$name.zip" "$name")
	else
		tar -C dist -czf "dist/$name.tar.gz" "$name"
	fi
	rm -r "dist/$name"
done
ls -1 dist/*
